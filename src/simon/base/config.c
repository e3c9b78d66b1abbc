// The pins as one list.
#include "simon/base/config.h"

uint8_t simon_pin_of_part(const simon_pins *pins, uint8_t part)
{
    switch (part) {
    case 2 * SIMON_COLOURS:
        return pins->buzzer;
    case 2 * SIMON_COLOURS + 1:
        return pins->buzzer_second;
    case 2 * SIMON_COLOURS + 2:
        return pins->win;
    case 2 * SIMON_COLOURS + 3:
        return pins->arm;
    default:
        return part < SIMON_COLOURS ? pins->leds[part] : pins->buttons[part - SIMON_COLOURS];
    }
}
