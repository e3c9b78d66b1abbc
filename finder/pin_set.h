// Sets of the Uno's pins. Bit n is the pin with Arduino number n.
#ifndef FINDER_PIN_SET_H
#define FINDER_PIN_SET_H

#include "simon/base/config.h"

typedef uint32_t pin_set;

enum { FINDER_D2 = 2, FINDER_D13 = 13, FINDER_A0 = 14, FINDER_PINS = 20 };

// All but the serial pins, D0 and D1.
#define PIN_SET_ALL ((pin_set)0xFFFFC)

// Empty for SIMON_NO_PIN.
pin_set pin_set_of(uint8_t pin);
pin_set pin_set_of_row(const uint8_t pins[SIMON_USUAL_COLOURS]);

uint8_t pin_set_count(pin_set pins);

// SIMON_NO_PIN if it is empty.
uint8_t pin_set_lowest(pin_set pins);

pin_set pin_set_without_lowest(pin_set pins);
pin_set pin_set_lower_half(pin_set pins);
pin_set pin_set_above(pin_set pins, uint8_t pin);

#endif
