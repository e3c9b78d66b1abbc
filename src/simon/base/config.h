// What the builder decided: the pins, and the settings to start from.
#ifndef SIMON_CONFIG_H
#define SIMON_CONFIG_H

#include "simon/base/colours.h"
#include "simon/base/settings.h"
#include <stddef.h>

// A part that a sketch supplies has numbers above SIMON_OWN_PINS, which no board has.
enum { SIMON_OWN_PINS = 0xF0, SIMON_NO_PIN = 0xFF };

// Where the far leg of each button goes.
typedef enum SIMON_SMALL { SIMON_TO_5V, SIMON_TO_GND } simon_rail;

// Arduino pin numbers, or SIMON_NO_PIN for a part that the board lacks.
typedef struct {
    uint8_t colours;
    uint8_t leds[SIMON_MOST_COLOURS];
    uint8_t buttons[SIMON_MOST_COLOURS];
    uint8_t buzzer;
    uint8_t buzzer_second; // if its other leg is not on GND
    uint8_t win;
    uint8_t arm;
} simon_pins;

// To go through them all: the LEDs come first, then the buttons, then the rest in order.
enum {
    SIMON_PART_BUTTONS = SIMON_MOST_COLOURS,
    SIMON_PART_BUZZER = 2 * SIMON_MOST_COLOURS,
    SIMON_PART_BUZZER_SECOND,
    SIMON_PART_WIN,
    SIMON_PART_ARM,
    SIMON_PARTS
};
static inline uint8_t *simon_place_of_part(simon_pins *pins, uint8_t part)
{
    return (uint8_t *)pins + offsetof(simon_pins, leds) + part;
}
static inline uint8_t simon_pin_of_part(const simon_pins *pins, uint8_t part)
{
    return ((const uint8_t *)pins)[offsetof(simon_pins, leds) + part];
}

// The bootloader's blink does no harm to an LED, and only clicks a buzzer.
static inline bool simon_part_may_blink(uint8_t part)
{
    return part < SIMON_PART_BUTTONS || part == SIMON_PART_BUZZER ||
           part == SIMON_PART_BUZZER_SECOND;
}

// Each member has a row in simon_options.h. A new one goes last, so that no other row changes.
typedef struct {
    simon_settings defaults;
    simon_pins pins;
    uint8_t pin_a0;        // the number of the pin printed A0
    simon_rail usual_rail; // which settles a tie
    bool rail_fixed;       // take the usual rail whatever the pins show
    bool leds_on_low;      // a low lights an LED
    bool leds_off_driven;  // a dark LED's pin is held at the other level, and not released
    bool locked;           // no menu, no stored settings, and only commands that change nothing
    bool win_active_low;
    uint16_t win_ms; // 0 is until reset
} simon_config;

static inline bool simon_config_has_leds(const simon_config *config)
{
    return config->pins.leds[0] != SIMON_NO_PIN;
}

static inline bool simon_config_has_win_pin(const simon_config *config)
{
    return config->pins.win != SIMON_NO_PIN;
}

static inline bool simon_config_has_arm_pin(const simon_config *config)
{
    return config->pins.arm != SIMON_NO_PIN;
}

// Or it has a code. A prop's wires may be long, so the port must ignore pulses of up to 2 ms.
static inline bool simon_config_is_prop(const simon_config *config)
{
    return config->locked || simon_config_has_win_pin(config) || simon_config_has_arm_pin(config);
}
enum { SIMON_PROP_STILL_US = 2560 }; // for which a button's pin must hold still

#endif
