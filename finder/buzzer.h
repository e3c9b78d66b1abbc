// Step 3. A tone on all the spare pins at once sounds a buzzer that goes to a rail. One between two
// pins sounds only when they swing against each other, so the pins are then split in two, in
// enough ways to part every pair twice. What sounded is halved until one pin or one pair is left.
#ifndef FINDER_BUZZER_H
#define FINDER_BUZZER_H

#include "notes.h"
#include "show.h"

void buzzer_begin(finder_notes *notes, pin_set usable);

// After the last question the stage is STAGE_REVIEW.
finder_remark buzzer_take_answer(finder_notes *notes, bool yes, pin_set usable);

finder_show buzzer_show_of(const finder_notes *notes);

// Its pin or pins, once they are found.
pin_set buzzer_legs(const finder_notes *notes);

// How the game would sound what was found.
finder_drive buzzer_sounding(const finder_notes *notes);

#endif
