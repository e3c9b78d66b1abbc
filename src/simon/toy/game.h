// The course of one game, from its first showing to its last signal.
#ifndef SIMON_GAME_H
#define SIMON_GAME_H

#include "simon/base/events.h"
#include "simon/toy/round.h"
#include "simon/toy/signaller.h"

// Each phase but the showing and the turn ends when its signal does.
typedef enum SIMON_SMALL {
    SIMON_PHASE_READY,   // the greeting or a press is lit, and a round comes next
    SIMON_PHASE_SHOWING, // until its last flash begins, or ends if no press is due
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
    bool new_record;
    bool restyled;       // its rounds were not all in one style
    bool attended;       // there has been a move
    uint8_t latest_move; // its colour; with SIMON_EVENT_OUT, the colour that is out
    // The time limit is held off while the showing's last flash is lit or a move is held down.
    bool last_flash_lit;
    uint8_t moves_held;
    simon_timer limit;
    uint8_t last_score; // of the last game that scored
    simon_round round;
} simon_game;

void simon_game_begin(simon_game *game, const simon_settings *settings, uint8_t colours);

// A round follows whatever the signaller is playing. Extend the sequence, and then show it.
static inline bool simon_game_wants_round(const simon_game *game, const simon_signaller *signaller)
{
    return !signaller->playing && game->phase == SIMON_PHASE_READY;
}
void simon_game_show_round(simon_game *game, simon_signaller *signaller, simon_events *events);

// True when the game's last signal has ended.
bool simon_game_update(simon_game *game, simon_signaller *signaller, simon_events *events,
                       uint16_t elapsed, uint8_t buttons_down);

// True if the press is a move, which the caller then lights.
bool simon_game_press(simon_game *game, simon_events *events, uint8_t colour);

// After a change to the style. What is left of a time limit may shrink, but does not grow.
void simon_game_restyle(simon_game *game, const simon_signaller *signaller, bool is_another);

// The player has the whole time limit again.
static inline void simon_game_renew_limit(simon_game *game)
{
    game->last_flash_lit = true;
}

// Whether this game holds a record, which it celebrates at its end.
static inline void simon_game_set_record(simon_game *game, bool holds_one)
{
    game->new_record = holds_one;
}

static inline void simon_game_forget(simon_game *game)
{
    game->last_score = 0;
    game->round.score = 0;
}

#endif
