// Sets of pins.
#include "pin_set.h"

pin_set pin_set_of(uint8_t pin)
{
    return pin < FINDER_PINS ? (pin_set)1 << pin : 0;
}

pin_set pin_set_of_row(const uint8_t pins[SIMON_USUAL_COLOURS])
{
    pin_set row = 0;
    for (uint8_t colour = 0; colour < SIMON_USUAL_COLOURS; colour++) {
        row |= pin_set_of(pins[colour]);
    }
    return row;
}

uint8_t pin_set_count(pin_set pins)
{
    return (uint8_t)__builtin_popcountl(pins);
}

uint8_t pin_set_lowest(pin_set pins)
{
    return (uint8_t)(pins != 0 ? __builtin_ctzl(pins) : SIMON_NO_PIN);
}

pin_set pin_set_without_lowest(pin_set pins)
{
    return pins & ~pin_set_of(pin_set_lowest(pins));
}

pin_set pin_set_lower_half(pin_set pins)
{
    pin_set upper = pins;
    for (uint8_t left = pin_set_count(pins) / 2; left > 0; left--) {
        upper = pin_set_without_lowest(upper);
    }
    return pins & ~upper;
}

pin_set pin_set_above(pin_set pins, uint8_t pin)
{
    return pins & ~(2 * pin_set_of(pin) - 1);
}
