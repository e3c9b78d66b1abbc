// Follows what a player sees and hears, one flash after another.
#ifndef TESTS_FLASHES_H
#define TESTS_FLASHES_H

#include "rig.h"

enum { ALL_LEDS = 0xF, SILENT = 0 };

// Times are in ms.
struct flash {
    int after; // the darkness before it
    unsigned leds;
    int lit;
    int hz;
    int sounds; // 0 for as long as it is lit
};

// Fails unless `flash` is the next thing after the moment `dark`. Returns when it went dark.
uno_time expect_flash(uno_time dark, struct flash flash);

// The same for the six beeps of a win.
uno_time expect_win(uno_time dark, unsigned leds, int hz);

// Runs until the robot's latest press has gone dark, and returns that moment.
uno_time dark_after_press(void);

// Runs for `duration`, in which nothing may be lit or sound.
void expect_stillness(uno_time duration);

// Presses each digit of `steps` for 80 ms, one every 400, and returns on the last release.
void enter(const char *steps);

// The next showing after `since` is these digits and no more.
void expect_shown(uno_time since, const char *steps);

// Nothing wakes the chip for an hour, with no timer running.
void expect_asleep(enum uno_state state);

#endif
