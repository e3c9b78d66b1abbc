// Trying out what was found.
#include "review.h"
#include "buttons.h"
#include "buzzer.h"
#include "leds.h"

void review_take_answer(finder_notes *notes, bool yes, pin_set usable)
{
    switch (notes->stage) {
    case STAGE_REVIEW:
        notes->stage = yes ? STAGE_DONE : STAGE_LEDS_WRONG;
        break;
    case STAGE_LEDS_WRONG:
        if (yes) {
            leds_begin(notes);
        } else {
            notes->stage = STAGE_BUZZER_WRONG;
        }
        break;
    case STAGE_BUZZER_WRONG:
        if (yes) {
            buzzer_begin(notes, usable);
        } else {
            notes->stage = STAGE_START_OVER;
        }
        break;
    case STAGE_START_OVER:
        if (yes) {
            buttons_begin(notes);
        } else {
            notes->stage = STAGE_REVIEW;
        }
        break;
    default: // no question of this step
        break;
    }
}

finder_show review_show_of(const finder_notes *notes)
{
    finder_drive light = leds_lit(notes);
    finder_drive sound = buzzer_sounding(notes);
    return (finder_show){SHOW_BURSTS,
                         {light.high | sound.high, light.low | sound.low, sound.swinging}};
}
