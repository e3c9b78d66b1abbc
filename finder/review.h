// Last, the LEDs and the buzzer are driven as the game would drive them. After a no, the builder
// says which part is wrong, and the steps before that one are kept.
#ifndef FINDER_REVIEW_H
#define FINDER_REVIEW_H

#include "notes.h"
#include "show.h"

void review_take_answer(finder_notes *notes, bool yes, pin_set usable);

finder_show review_show_of(const finder_notes *notes);

#endif
