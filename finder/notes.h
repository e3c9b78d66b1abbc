// Where the dialogue stands, and all that it has learnt. trail.h keeps it for going back.
#ifndef FINDER_NOTES_H
#define FINDER_NOTES_H

#include "pin_set.h"

// The game takes more counts than these. Three buttons are needed to answer with.
enum { FINDER_FEWEST_COLOURS = 3, FINDER_MOST_COLOURS = SIMON_USUAL_COLOURS };

typedef enum {
    STAGE_WARNING,
    // buttons.c
    STAGE_FIRST_PRESSES,
    STAGE_SECOND_PRESSES,
    STAGE_LETTING_GO,
    STAGE_UNLIKE_BUTTONS,
    STAGE_HANDS_OFF,
    STAGE_STRAY_PINS,
    STAGE_GIVEN_UP,
    // leds.c
    STAGE_ALL_DARK,
    STAGE_SCANNING,
    STAGE_THIS_LED,
    STAGE_NO_LED,
    STAGE_LIT_ON_HIGH,
    STAGE_LIT_ON_LOW,
    STAGE_UNLIKE_LEDS,
    STAGE_STILL_LIT,
    STAGE_DARK_AFTER_ALL,
    // buzzer.c
    STAGE_ANY_SOUND,
    STAGE_WHICH_HALF,
    STAGE_THIS_BUZZER,
    STAGE_ONE_LEG_ONLY,
    STAGE_BEEPS_ON_HIGH,
    STAGE_BEEPS_ON_LOW,
    STAGE_BEEPS_ON_EITHER,
    // review.c
    STAGE_REVIEW,
    STAGE_LEDS_WRONG,
    STAGE_BUZZER_WRONG,
    STAGE_START_OVER,

    STAGE_DONE,
} finder_stage;

typedef enum {
    STEP_WARNING,
    STEP_BUTTONS,
    STEP_LEDS,
    STEP_BUZZER,
    STEP_REVIEW,
    STEP_DONE
} finder_step_name;

typedef struct {
    uint8_t pin;
    uint8_t earlier; // the pin before, which a late press may have meant; or SIMON_NO_PIN
    uint8_t colour;  // of the button that was pressed
    bool slow;       // this is the second lap
} led_scan;

// One leg of the buzzer is among `first`. The other is among `second`, or else on a rail.
typedef struct {
    pin_set spare;
    pin_set first;
    pin_set second;
    uint8_t split; // how many ways of dividing `spare` have been tried
} buzzer_search;

typedef struct {
    finder_stage stage;
    simon_config found; // `pins.colours` counts the buttons so far
    uint8_t pressed_twice;
    led_scan scan;
    buzzer_search search;
} finder_notes;

// What a move has to say before the next instruction.
typedef enum {
    REMARK_NONE,
    REMARK_BUTTON,
    REMARK_THREE_BUTTONS,
    REMARK_TWO_BUTTONS,
    REMARK_FIFTH_BUTTON,
    REMARK_MORE_BUTTONS,
    REMARK_NO_ANSWER,
    REMARK_TWO_PINS,
    REMARK_STARTING_OVER,
    REMARK_SAME_PIN,
    REMARK_OTHER_PIN,
    REMARK_BUTTON_ON_D13,
    REMARK_RESTING_LOW,
    REMARK_RESTLESS,
    REMARK_STRAYS,
    REMARK_HELD,
    REMARK_LOOSE,
    REMARK_TWO_KEYS,
    REMARK_FOURTH_KEY,
    REMARK_LED,
    REMARK_SLOWER,
    REMARK_SOUND_LOST,
    REMARK_BACK,
} remark_kind;

typedef struct {
    remark_kind kind;
    pin_set pins; // that it is about
} finder_remark;

#define NO_REMARK ((finder_remark){REMARK_NONE, 0})

finder_step_name notes_step(const finder_notes *notes);

// Whether the buttons are known well enough to answer with.
bool notes_have_keys(const finder_notes *notes);

// The pins that may be driven: none until step 1 is over, and never the buttons'.
pin_set notes_drivable(const finder_notes *notes);

#endif
