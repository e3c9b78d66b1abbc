// Step 1. Each button is pressed in order, and then all again: the second round proves that each
// pin is a button's, and catches a slip in the first.
#ifndef FINDER_BUTTONS_H
#define FINDER_BUTTONS_H

#include "notes.h"

// Forgets everything.
void buttons_begin(finder_notes *notes);

finder_remark buttons_take_press(finder_notes *notes, pin_set pressed);

// True just after the first button has stood in for a fourth, which may have been a slip.
bool buttons_fourth_may_come(const finder_notes *notes);

// Takes the levels with no button down. True if they all go the same way, which ends the step.
bool buttons_take_rest(finder_notes *notes, pin_set high);

#endif
