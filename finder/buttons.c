// Finding the buttons.
#include "buttons.h"
#include "leds.h"
#include <string.h>

enum { RESTARTS_BEFORE_HANDS_OFF = 2 };

void buttons_begin(finder_notes *notes)
{
    *notes = (finder_notes){.stage = STAGE_FIRST_PRESSES, .found = {.pin_a0 = FINDER_A0}};
    memset(&notes->found.pins, SIMON_NO_PIN, sizeof notes->found.pins);
    notes->found.pins.colours = 0;
}

bool buttons_fourth_may_come(const finder_notes *notes)
{
    return notes->found.pins.colours == FINDER_FEWEST_COLOURS && notes->pressed_twice == 1;
}

bool buttons_fifth_may_come(const finder_notes *notes)
{
    return notes->found.pins.colours == FINDER_MOST_COLOURS && notes->pressed_twice == 0;
}

static remark_kind add_button(finder_notes *notes, uint8_t pin)
{
    simon_pins *pins = &notes->found.pins;
    if (pin_set_of_row(pins->buttons) & pin_set_of(pin)) {
        return REMARK_SAME_PIN;
    }
    pins->buttons[pins->colours++] = pin;
    if (pins->colours == FINDER_MOST_COLOURS) {
        notes->stage = STAGE_SECOND_PRESSES;
    }
    return REMARK_BUTTON;
}

static remark_kind take_first_press(finder_notes *notes, uint8_t pin)
{
    const simon_pins *pins = &notes->found.pins;
    if (pins->colours == FINDER_FEWEST_COLOURS && pin == pins->buttons[0]) {
        notes->stage = STAGE_SECOND_PRESSES;
        notes->pressed_twice = 1;
        return REMARK_THREE_BUTTONS;
    }
    if (pins->colours == SIMON_FEWEST_COLOURS && pin == pins->buttons[0]) {
        return REMARK_TWO_BUTTONS;
    }
    return add_button(notes, pin);
}

static remark_kind take_second_press(finder_notes *notes, uint8_t pin)
{
    if (buttons_fourth_may_come(notes) && pin != notes->found.pins.buttons[1]) {
        notes->pressed_twice = 0;
        return add_button(notes, pin);
    }
    const simon_pins *pins = &notes->found.pins;
    if (buttons_fifth_may_come(notes) && !(pin_set_of_row(pins->buttons) & pin_set_of(pin))) {
        return REMARK_FIFTH_BUTTON;
    }
    if (pin != pins->buttons[notes->pressed_twice]) {
        uint8_t latest = notes->pressed_twice > 0 ? notes->pressed_twice : pins->colours;
        return pin == pins->buttons[latest - 1] ? REMARK_STARTING_OVER : REMARK_OTHER_PIN;
    }
    if (++notes->pressed_twice == notes->found.pins.colours) {
        notes->stage = STAGE_LETTING_GO;
    }
    return REMARK_NONE;
}

static void begin_hands_off(finder_notes *notes, button_history *history)
{
    notes->stage = STAGE_HANDS_OFF;
    history->restless = 0;
    history->restarts = 0;
}

static void restart(finder_notes *notes, button_history *history)
{
    buttons_begin(notes);
    if (++history->restarts == RESTARTS_BEFORE_HANDS_OFF) {
        begin_hands_off(notes, history);
    }
}

// A restless pin may have taken the place of a real button, which is then left over.
static bool are_in_doubt(const finder_notes *notes, const button_history *history)
{
    pin_set buttons = pin_set_of_row(notes->found.pins.buttons);
    pin_set unexplained = history->pressed & ~buttons & ~history->restless;
    return unexplained != 0 || (buttons & history->restless) != 0;
}

finder_remark buttons_take_press(finder_notes *notes, button_history *history, pin_set pressed)
{
    uint8_t pin = pin_set_lowest(pressed);
    if (pin_set_count(pressed) > 1) {
        return (finder_remark){REMARK_TWO_PINS, pressed};
    }
    if (pin == FINDER_D13) {
        return (finder_remark){REMARK_BUTTON_ON_D13, pressed};
    }
    remark_kind kind = notes->stage == STAGE_FIRST_PRESSES ? take_first_press(notes, pin)
                                                           : take_second_press(notes, pin);
    // That is how a slip is taken back, so only its second time counts as a problem.
    if (kind == REMARK_SAME_PIN && !(history->doubled & pressed)) {
        history->doubled |= pressed;
        kind = REMARK_STARTING_OVER;
    }
    if (kind != REMARK_NONE && kind != REMARK_BUTTON && kind != REMARK_THREE_BUTTONS) {
        restart(notes, history);
    } else if (notes->stage == STAGE_LETTING_GO && are_in_doubt(notes, history)) {
        begin_hands_off(notes, history);
    }
    return (finder_remark){kind, pressed};
}

bool buttons_take_rest(finder_notes *notes, pin_set high)
{
    pin_set buttons = pin_set_of_row(notes->found.pins.buttons);
    high &= buttons;
    notes->found.usual_rail = high != 0 ? SIMON_TO_GND : SIMON_TO_5V;
    return high == 0 || high == buttons;
}

finder_remark buttons_finish(finder_notes *notes, const button_history *history)
{
    pin_set strays = history->pressed & ~pin_set_of_row(notes->found.pins.buttons);
    if (strays == 0) {
        leds_begin(notes);
        return NO_REMARK;
    }
    notes->stage = STAGE_STRAY_PINS;
    return (finder_remark){REMARK_STRAYS, strays};
}

finder_remark buttons_end_hands_off(finder_notes *notes, const button_history *history)
{
    pin_set buttons = pin_set_of_row(notes->found.pins.buttons);
    if (buttons != 0 && (buttons & history->restless) == 0) {
        notes->stage = STAGE_LETTING_GO;
        return NO_REMARK;
    }
    buttons_begin(notes);
    return history->restless != 0 ? (finder_remark){REMARK_RESTLESS, history->restless} : NO_REMARK;
}

finder_remark buttons_take_answer(finder_notes *notes, bool yes)
{
    if (yes) {
        leds_begin(notes);
        return NO_REMARK;
    }
    bool has_too_many = notes->found.pins.colours == FINDER_MOST_COLOURS;
    buttons_begin(notes);
    return has_too_many ? (finder_remark){REMARK_MORE_BUTTONS, 0} : NO_REMARK;
}
