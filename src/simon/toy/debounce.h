// Turns chattering contacts into presses and releases. The first edge counts at once, and the
// button is then deaf until its chatter is over. Spikes are too short for a millisecond clock,
// so the port filters those.
#ifndef SIMON_DEBOUNCE_H
#define SIMON_DEBOUNCE_H

#include "simon/base/colours.h"
#include "simon/base/timer.h"

enum {
    SIMON_SETTLE_MS = 12, // 10 ms of chatter, and the clock's own coarseness
    SIMON_STUCK_MS = 10000,
};

// Starts as all zeros. Each field but the timers is a set of buttons.
typedef struct {
    uint8_t pressed;  // went down in the last update
    uint8_t released; // came up, or stuck, in the last update
    uint8_t down;     // held, and not stuck
    uint8_t closed;   // held, stuck or not
    uint8_t settling;
    simon_timer timers[SIMON_MOST_COLOURS]; // until settled, and then until stuck
} simon_buttons;

// Returns how long it can wait for the next update.
simon_timer simon_debounce_update(simon_buttons *buttons, uint16_t elapsed, uint8_t contacts);

static inline uint8_t simon_buttons_just_stuck(const simon_buttons *buttons)
{
    return buttons->released & buttons->closed;
}

static inline uint8_t simon_buttons_just_let_go(const simon_buttons *buttons)
{
    return buttons->released & (uint8_t)~buttons->closed;
}

#endif
