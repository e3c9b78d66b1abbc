// Step 1. Each button is pressed in order, and then all again: the second round proves that each
// pin is a button's, and catches a slip in the first. An LED's or a sensor's pin can mimic a
// press, so when the rounds keep failing, or leave a pin over, the pins are watched with hands off.
#ifndef FINDER_BUTTONS_H
#define FINDER_BUTTONS_H

#include "notes.h"

// What outlasts a fresh start of this step. Starts as all zeros.
typedef struct {
    pin_set pressed;  // all that have shown a press since the reset
    pin_set doubled;  // all that have answered twice in one round
    pin_set restless; // those that showed one in the latest STAGE_HANDS_OFF
    uint8_t restarts; // since then
} button_history;

// Forgets all the notes.
void buttons_begin(finder_notes *notes);

finder_remark buttons_take_press(finder_notes *notes, button_history *history, pin_set pressed);

// True just after the first button has stood in for a fourth, which may have been a slip.
bool buttons_fourth_may_come(const finder_notes *notes);

// True just after the fourth button's first press.
bool buttons_fifth_may_come(const finder_notes *notes);

// Takes the levels with no button down. True if they all go the same way.
bool buttons_take_rest(finder_notes *notes, pin_set high);

// Then step 2 begins, or first a question if other pins have shown a press.
finder_remark buttons_finish(finder_notes *notes, const button_history *history);

finder_remark buttons_end_hands_off(finder_notes *notes, const button_history *history);

// For STAGE_STRAY_PINS.
finder_remark buttons_take_answer(finder_notes *notes, bool yes);

#endif
