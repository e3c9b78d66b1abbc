// Unless it leads to a lamp's driver, a dark LED's pin is released: on the wrong breadboard it may
// meet a button. A driven one is watched, so that a short wakes the main loop.
#include "leds.h"
#include "image.h"
#include "pin.h"
#include <util/delay.h>

enum { SETTLE_US = 1 }; // for an output to charge its wire

static uint8_t shown;
static uint8_t wanted; // to be driven
static uint8_t driven;

// Of those that are driven.
static uint8_t meant_high(void)
{
    return config.leds_on_low ? (uint8_t)~shown : shown;
}

static void drive(uint8_t leds)
{
    driven = leds;
    pins_drive(config.pins.leds, leds, meant_high());
    _delay_us(SETTLE_US);
    pins_watch_driven(config.pins.leds);
}

uint8_t leds_show(uint8_t lit, bool dark_driven)
{
    uint8_t all = simon_config_has_leds(&config) ? simon_all_of(config.pins.colours) : 0;
    uint8_t to_drive = config.leds_off_driven || dark_driven ? all : lit & all;
    if (lit != shown || to_drive != wanted) {
        shown = lit;
        wanted = to_drive;
        drive(to_drive);
    }
    uint8_t shorted = (pins_high(config.pins.leds) ^ meant_high()) & driven;
    if (shorted != 0) {
        drive(driven ^ shorted);
    }
    return shorted;
}
