// The course of one game, from its first showing to its last signal.
#ifndef SIMON_GAME_H
#define SIMON_GAME_H

#include "simon/base/action.h"
#include "simon/base/events.h"
#include "simon/game/rules.h"
#include "simon/output/signaller.h"

// Each phase but the showing and the turn ends when its signal does.
typedef enum SIMON_SMALL {
    SIMON_PHASE_READY,   // the greeting or a press is lit, and a round comes next
    SIMON_PHASE_SHOWING, // until its last flash begins
    SIMON_PHASE_TURN,
    SIMON_PHASE_WRONG_PRESS,
    SIMON_PHASE_WINNING_PRESS,
    SIMON_PHASE_KNOCKED_OUT,
    SIMON_PHASE_WIN_OPENING,
    SIMON_PHASE_ENDING, // the failure or win signal, and then any celebration
} simon_phase;

// Starts as all zeros.
typedef struct {
    simon_phase phase;
    bool start_untold;
    bool new_record;
    bool attended;       // there has been a move
    uint8_t latest_move; // its colour
    // The time limit is held off while the showing's last flash is lit or a move is held down.
    bool last_flash_lit;
    uint8_t moves_held;
    simon_timer limit;
    simon_rules rules;
    uint8_t last_score; // of the last game that scored
} simon_game;

void simon_game_begin(simon_game *game, const simon_settings *settings, uint8_t colours);

// A round follows whatever the signaller is playing.
static inline bool simon_game_wants_round(const simon_game *game, const simon_signaller *signaller)
{
    return !signaller->playing && game->phase == SIMON_PHASE_READY;
}

// Each lengthens the sequence and shows it: by a random step, or as a puzzle says.
void simon_game_next_round(simon_game *game, simon_signaller *signaller);
void simon_game_next_round_as_set(simon_game *game, simon_signaller *signaller,
                                  const simon_puzzle *puzzle);

simon_action simon_game_update(simon_game *game, simon_signaller *signaller, simon_events *events,
                               uint16_t elapsed, uint8_t buttons_down);

// True if the press is a move, which the caller then lights.
bool simon_game_press(simon_game *game, simon_events *events, uint8_t colour);

// True once for each game, when its first round has been dealt.
bool simon_game_take_start(simon_game *game);

// Whether this game holds a record, which it celebrates at its end.
void simon_game_set_record(simon_game *game, bool holds_one);

// Completes the events of this step.
void simon_game_add_details(const simon_game *game, simon_events *events);

// For a prop that is armed for its next visitors.
void simon_game_forget(simon_game *game);

simon_timer simon_game_wait(const simon_game *game);

#endif
