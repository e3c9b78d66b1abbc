// What follows from the notes.
#include "notes.h"

finder_step_name notes_step(const finder_notes *notes)
{
    switch (notes->stage) {
    case STAGE_WARNING:
        return STEP_WARNING;
    case STAGE_FIRST_PRESSES:
    case STAGE_SECOND_PRESSES:
    case STAGE_LETTING_GO:
    case STAGE_UNLIKE_BUTTONS:
    case STAGE_HANDS_OFF:
    case STAGE_STRAY_PINS:
    case STAGE_GIVEN_UP:
        return STEP_BUTTONS;
    case STAGE_ALL_DARK:
    case STAGE_SCANNING:
    case STAGE_THIS_LED:
    case STAGE_NO_LED:
    case STAGE_LIT_ON_HIGH:
    case STAGE_LIT_ON_LOW:
    case STAGE_UNLIKE_LEDS:
    case STAGE_STILL_LIT:
    case STAGE_DARK_AFTER_ALL:
        return STEP_LEDS;
    case STAGE_ANY_SOUND:
    case STAGE_WHICH_HALF:
    case STAGE_THIS_BUZZER:
    case STAGE_ONE_LEG_ONLY:
    case STAGE_BEEPS_ON_HIGH:
    case STAGE_BEEPS_ON_LOW:
    case STAGE_BEEPS_ON_EITHER:
        return STEP_BUZZER;
    case STAGE_REVIEW:
    case STAGE_LEDS_WRONG:
    case STAGE_BUZZER_WRONG:
    case STAGE_START_OVER:
        return STEP_REVIEW;
    case STAGE_DONE:
        break;
    }
    return STEP_DONE;
}

bool notes_have_keys(const finder_notes *notes)
{
    return notes->stage == STAGE_STRAY_PINS || notes_step(notes) > STEP_BUTTONS;
}

pin_set notes_drivable(const finder_notes *notes)
{
    finder_step_name step = notes_step(notes);
    if (step == STEP_WARNING || step == STEP_BUTTONS) {
        return 0;
    }
    return PIN_SET_ALL & ~pin_set_of_row(notes->found.pins.buttons);
}
