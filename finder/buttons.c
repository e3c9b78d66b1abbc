// Finding the buttons.
#include "buttons.h"
#include <string.h>

void buttons_begin(finder_notes *notes)
{
    *notes = (finder_notes){.stage = STAGE_FIRST_PRESSES, .found = {.pin_a0 = FINDER_A0}};
    memset(&notes->found.pins, SIMON_NO_PIN, sizeof notes->found.pins);
    notes->found.pins.colours = 0;
}

bool buttons_fourth_may_come(const finder_notes *notes)
{
    return notes->found.pins.colours == SIMON_FEWEST_COLOURS && notes->pressed_twice == 1;
}

static remark_kind add_button(finder_notes *notes, uint8_t pin)
{
    simon_pins *pins = &notes->found.pins;
    if (pin_set_of_row(pins->buttons) & pin_set_of(pin)) {
        buttons_begin(notes);
        return REMARK_SAME_PIN;
    }
    pins->buttons[pins->colours++] = pin;
    if (pins->colours == SIMON_COLOURS) {
        notes->stage = STAGE_SECOND_PRESSES;
    }
    return REMARK_BUTTON;
}

static remark_kind take_first_press(finder_notes *notes, uint8_t pin)
{
    const simon_pins *pins = &notes->found.pins;
    if (pins->colours == SIMON_FEWEST_COLOURS && pin == pins->buttons[0]) {
        notes->stage = STAGE_SECOND_PRESSES;
        notes->pressed_twice = 1;
        return REMARK_THREE_BUTTONS;
    }
    return add_button(notes, pin);
}

static remark_kind take_second_press(finder_notes *notes, uint8_t pin)
{
    if (buttons_fourth_may_come(notes) && pin != notes->found.pins.buttons[1]) {
        notes->pressed_twice = 0;
        return add_button(notes, pin);
    }
    if (pin != notes->found.pins.buttons[notes->pressed_twice]) {
        buttons_begin(notes);
        return REMARK_OTHER_PIN;
    }
    if (++notes->pressed_twice == notes->found.pins.colours) {
        notes->stage = STAGE_LETTING_GO;
    }
    return REMARK_NONE;
}

finder_remark buttons_take_press(finder_notes *notes, pin_set pressed)
{
    uint8_t pin = pin_set_lowest(pressed);
    finder_remark remark = {.pins = pressed};
    if (pin_set_count(pressed) > 1) {
        remark.kind = REMARK_TWO_PINS;
    } else if (pin == FINDER_D13) {
        remark.kind = REMARK_BUTTON_ON_D13;
    } else if (notes->stage == STAGE_FIRST_PRESSES) {
        remark.kind = take_first_press(notes, pin);
    } else {
        remark.kind = take_second_press(notes, pin);
    }
    return remark;
}

bool buttons_take_rest(finder_notes *notes, pin_set high)
{
    pin_set buttons = pin_set_of_row(notes->found.pins.buttons);
    high &= buttons;
    notes->found.usual_way = high != 0 ? SIMON_TO_GND : SIMON_TO_5V;
    return high == 0 || high == buttons;
}
