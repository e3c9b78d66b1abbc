// Step 2. Each pin blinks in turn, and the builder presses the button beside what blinks. Then all
// the LEDs together show which level lights them, and whether they are lamps.
#ifndef FINDER_LEDS_H
#define FINDER_LEDS_H

#include "notes.h"
#include "show.h"

// Forgets all but the buttons.
void leds_begin(finder_notes *notes);

// While scanning: how long each pin blinks, the move to the next, and a press.
simon_timer leds_dwell(const finder_notes *notes);
finder_remark leds_scan_on(finder_notes *notes, pin_set usable);
void leds_take_press(finder_notes *notes, uint8_t colour);

// Forgets the LEDs on these pins, and has the builder told that they are missing.
void leds_lose(finder_notes *notes, pin_set pins);

// After the last question the stage is STAGE_ANY_SOUND, for buzzer_begin.
finder_remark leds_take_answer(finder_notes *notes, bool yes, pin_set usable);

finder_show leds_show_of(const finder_notes *notes);

// All of them, at the level that was found to light them.
finder_drive leds_lit(const finder_notes *notes);

// The buttons' pins that have no LED yet.
pin_set leds_lacking(const finder_notes *notes);

#endif
