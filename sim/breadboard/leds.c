// Decides what counts as lit, and records it.
#include "breadboard/leds.h"

static bool is_lit(const struct wiring *wiring, enum uno_drive drive, enum pull contact,
                   bool was_lit)
{
    bool lamp = wiring->led_circuit == LAMPS_ON_HIGH || wiring->led_circuit == LAMPS_ON_LOW;
    bool on_high = wiring_lights_on_high(wiring);
    if (contact != PULL_NONE) {
        return (contact == PULL_HIGH) == on_high;
    }
    // A pull-up charges a gate, but its glow in an LED is too faint to count.
    if (pin_is_output(drive) || (lamp && drive == UNO_PULLED_UP)) {
        return (drive != UNO_LOW) == on_high;
    }
    return lamp && was_lit;
}

void leds_init(struct leds *leds, const struct wiring *wiring)
{
    *leds = (struct leds){.wiring = wiring};
    trace_init(&leds->trace);
}

void leds_free(struct leds *leds)
{
    trace_free(&leds->trace);
}

static void show(struct leds *leds, int index, bool lit, uno_time now)
{
    if (lit == (leds->lit >> index & 1)) {
        return;
    }
    leds->lit ^= 1U << index;
    if (lit) {
        leds->events[index] = leds->trace.count;
        trace_begin(&leds->trace, now)->colour = index + 1;
    } else {
        trace_end(&leds->trace, leds->events[index], now);
    }
}

void leds_follow(struct leds *leds, int pin, enum uno_drive drive, enum pull contact, uno_time now)
{
    for (int i = 0; i < MOST_COLOURS && leds->powered; i++) {
        if (leds->wiring->leds[i] == pin) {
            bool was_lit = leds->lit >> i & 1;
            show(leds, i, is_lit(leds->wiring, drive, contact, was_lit), now);
        }
    }
}

void leds_set_power(struct leds *leds, bool on, uno_time now)
{
    leds->powered = on;
    for (int i = 0; i < MOST_COLOURS && !on; i++) {
        show(leds, i, false, now);
    }
}
