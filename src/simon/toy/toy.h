// The toy: the game alone. A port reads the time and the buttons, calls simon_step, and shows what
// comes back. All else is a part that the port attaches. Nothing under simon/ waits, allocates or
// touches hardware.
#ifndef SIMON_TOY_H
#define SIMON_TOY_H

#include "simon/base/activity.h"
#include "simon/base/request.h"
#include "simon/toy/debounce.h"
#include "simon/toy/game.h"
#include "simon/toy/idle.h"

typedef struct simon_toy simon_toy;
typedef struct simon_part simon_part;

// Called in each step, after the game has had its turn. It returns how long it can wait for the
// next step, or SIMON_STOPPED.
typedef simon_timer simon_part_step(simon_part *part, simon_toy *toy);

// Called with each request, before the toy acts on it.
typedef void simon_part_serve(simon_part *part, simon_toy *toy, simon_request *request);

// The first member of each part's struct. Either function may be NULL.
struct simon_part {
    simon_part_step *step;
    simon_part_serve *serve;
    simon_part *next;
};

// It is the port's memory, and starts as all zeros. Parts and the port may read any of it, and use
// the signaller while they have taken over.
struct simon_toy {
    simon_activity activity;
    uint16_t elapsed;    // before the latest step
    simon_events events; // of the latest step; a part may add its own
    simon_part *parts;
    uint8_t rests; // a set of simon_rest
    // The port sets these. After a change to the first two, it asks for a new game or restyles.
    simon_settings settings;
    const simon_style *own_style; // which SIMON_OWN_STYLE stands for
    bool never_restarts;          // idle follows a game, whatever the style
    uint8_t presses_in_doubt;     // buttons whose press may yet prove to be a misreading
    simon_buttons buttons;
    simon_idle idle;
    simon_signaller signaller;
    simon_game game;
};

typedef struct {
    uint8_t lit; // a set of LEDs; the port ignores any that it lacks
    simon_sound sound;
    simon_timer wait; // until the next step is due; stopped if only an input can change anything
} simon_output;

// Set the settings too, before the first step.
static inline void simon_init(simon_toy *toy, uint8_t colours)
{
    toy->signaller.colours = colours;
}

// Mixes in something that differs from board to board, or from one power-up to the next.
static inline void simon_stir(simon_toy *toy, uint16_t noise)
{
    toy->game.round.random += noise;
}

// `elapsed` is the milliseconds since the last step, and `held` the set of buttons that are down,
// with spikes filtered out. Step when that changes or the last output's wait has passed; more often
// does no harm.
void simon_step(simon_toy *toy, uint16_t elapsed, uint8_t held, simon_output *output);

// A part must outlast the toy. One that listens to the events of other parts goes last, after any
// that it listens to. Attaching a part again changes nothing.
void simon_attach(simon_toy *toy, simon_part *part, simon_part_step *step, simon_part_serve *serve);
void simon_attach_last(simon_toy *toy, simon_part *part, simon_part_step *step,
                       simon_part_serve *serve);

void simon_ask(simon_toy *toy, simon_action action);

// Only shows the parts a request, on which the toy itself does not act.
void simon_offer(simon_toy *toy, simon_request *request);

// Puts the style of the settings in force, in whatever is under way.
void simon_restyle(simon_toy *toy);

// A player's choice: it is put in force, offered to the parts to keep, and starts a game.
void simon_choose(simon_toy *toy, simon_setting setting, uint16_t value);

// Gives a part the lights and the buttons, for as long as `activity` stays the toy's.
static inline void simon_take_over(simon_toy *toy, simon_activity activity)
{
    toy->activity = activity;
}

// Lights a button that has just gone down, and starts a game.
void simon_play_by_press(simon_toy *toy);

// It takes effect at the next request for a game or for idle.
static inline void simon_set_rest(simon_toy *toy, simon_rest reason, bool holds)
{
    toy->rests = (uint8_t)(holds ? toy->rests | reason : toy->rests & ~reason);
}

static inline bool simon_is_in_turn(const simon_toy *toy)
{
    return toy->activity == SIMON_IN_GAME && toy->game.phase == SIMON_PHASE_TURN;
}

#endif
