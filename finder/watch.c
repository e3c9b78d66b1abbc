// Following each pin through a press.
#include "watch.h"
#include "sampler.h"

enum {
    CLEAR_SAMPLES = 4,
    STILL_SAMPLES = 250 / SAMPLER_PERIOD_MS,
    REST_SAMPLES = 500 / SAMPLER_PERIOD_MS, // so a double press counts once
    LONGEST_SAMPLES = 10000 / SAMPLER_PERIOD_MS,
    MOST_FLIPS = 6, // a press and its release, each with a bounce
};

static void rest(watched_pin *pin)
{
    pin->phase = WATCH_RESTING;
    pin->rests_high = pin->high;
    pin->flips = 0;
}

static bool ends_press(watched_pin *pin, bool high)
{
    if (high != pin->high) {
        pin->high = high;
        pin->still = 0;
        if (++pin->flips > MOST_FLIPS) {
            pin->phase = WATCH_RESTLESS;
        }
    }
    if (pin->still == LONGEST_SAMPLES) {
        rest(pin);
        return false;
    }
    pin->still++;
    bool away = high != pin->rests_high;
    if (pin->phase == WATCH_RESTING && away && pin->still == CLEAR_SAMPLES) {
        pin->phase = WATCH_AWAY;
    } else if (pin->phase == WATCH_AWAY && !away && pin->still == CLEAR_SAMPLES) {
        pin->phase = WATCH_RESTLESS;
        return true;
    } else if (pin->phase != WATCH_AWAY && pin->still == REST_SAMPLES) {
        rest(pin);
    }
    return false;
}

pin_set watch_sample(finder_watch *watch, pin_set high)
{
    pin_set pressed = 0;
    for (uint8_t pin = 0; pin < FINDER_PINS; pin++, high >>= 1) {
        if (ends_press(&watch->each[pin], high & 1)) {
            pressed |= pin_set_of(pin);
        }
    }
    return pressed & PIN_SET_ALL;
}

bool watch_all_still(const finder_watch *watch, pin_set pins)
{
    for (; pins != 0; pins = pin_set_without_lowest(pins)) {
        if (watch->each[pin_set_lowest(pins)].still < STILL_SAMPLES) {
            return false;
        }
    }
    return true;
}
