// Finding the LEDs.
#include "leds.h"
#include <string.h>

enum { DWELL_MS = 2500, SLOW_DWELL_MS = 5000 };

void leds_begin(finder_notes *notes)
{
    memset(notes->found.pins.leds, SIMON_NO_PIN, sizeof notes->found.pins.leds);
    notes->found.leds_on_low = false;
    notes->found.leds_off_driven = false;
    notes->stage = STAGE_ALL_DARK;
}

pin_set leds_lacking(const finder_notes *notes)
{
    const simon_pins *pins = &notes->found.pins;
    pin_set lacking = 0;
    for (uint8_t colour = 0; colour < pins->colours; colour++) {
        if (pins->leds[colour] == SIMON_NO_PIN) {
            lacking |= pin_set_of(pins->buttons[colour]);
        }
    }
    return lacking;
}

simon_timer leds_dwell(const finder_notes *notes)
{
    return notes->scan.slow ? SLOW_DWELL_MS : DWELL_MS;
}

finder_remark leds_scan_on(finder_notes *notes, pin_set usable)
{
    led_scan *scan = &notes->scan;
    pin_set untaken = usable & ~pin_set_of_row(notes->found.pins.leds);
    pin_set ahead = pin_set_above(untaken, scan->pin);
    bool again = ahead == 0 && !scan->slow;
    scan->earlier = (untaken & pin_set_of(scan->pin)) ? scan->pin : (uint8_t)SIMON_NO_PIN;
    scan->pin = pin_set_lowest(again ? untaken : ahead);
    scan->slow |= again;
    notes->stage = scan->pin == SIMON_NO_PIN ? STAGE_NO_LED : STAGE_SCANNING;
    return (finder_remark){again && untaken != 0 ? REMARK_SLOWER : REMARK_NONE, 0};
}

static finder_remark start_scan(finder_notes *notes, pin_set usable)
{
    notes->scan = (led_scan){.pin = 0};
    return leds_scan_on(notes, usable);
}

void leds_take_press(finder_notes *notes, uint8_t colour)
{
    notes->scan.colour = colour;
    notes->stage = STAGE_THIS_LED;
}

static finder_remark accept_led(finder_notes *notes, pin_set usable)
{
    uint8_t pin = notes->scan.pin;
    notes->found.pins.leds[notes->scan.colour] = pin;
    if (leds_lacking(notes) == 0) {
        notes->stage = STAGE_LIT_ON_HIGH;
    } else {
        leds_scan_on(notes, usable);
    }
    return (finder_remark){REMARK_LED, pin_set_of(pin)};
}

// The press was late, and meant the pin before; or it was the wrong button, so the pin blinks on.
static void reject_led(finder_notes *notes)
{
    led_scan *scan = &notes->scan;
    if (scan->earlier == SIMON_NO_PIN) {
        notes->stage = STAGE_SCANNING;
        return;
    }
    scan->slow &= scan->earlier < scan->pin; // or else it was the last of the first lap
    scan->pin = scan->earlier;
    scan->earlier = SIMON_NO_PIN;
}

finder_remark leds_take_answer(finder_notes *notes, bool yes, pin_set usable)
{
    switch (notes->stage) {
    case STAGE_ALL_DARK:
        notes->found.leds_on_low = !yes; // a first guess, which keeps lamps dark during the scan
        return start_scan(notes, usable);
    case STAGE_NO_LED:
        return start_scan(notes, usable);
    case STAGE_THIS_LED:
        if (yes) {
            return accept_led(notes, usable);
        }
        reject_led(notes);
        break;
    case STAGE_LIT_ON_HIGH:
        notes->found.leds_on_low = !yes;
        notes->stage = yes ? STAGE_STILL_LIT : STAGE_LIT_ON_LOW;
        break;
    case STAGE_LIT_ON_LOW:
        notes->stage = yes ? STAGE_STILL_LIT : STAGE_UNLIKE_LEDS;
        break;
    case STAGE_STILL_LIT:
        notes->found.leds_off_driven = yes;
        notes->stage = STAGE_ANY_SOUND;
        break;
    default:
        leds_begin(notes);
        break;
    }
    return NO_REMARK;
}

static finder_show all_leds(const finder_notes *notes, show_pattern pattern, bool low)
{
    pin_set leds = pin_set_of_row(notes->found.pins.leds);
    return (finder_show){pattern, low ? 0 : leds, low ? leds : 0};
}

finder_show leds_show_of(const finder_notes *notes)
{
    switch (notes->stage) {
    case STAGE_SCANNING:
    case STAGE_THIS_LED:
        return (finder_show){SHOW_BLINK, pin_set_of(notes->scan.pin), 0};
    case STAGE_LIT_ON_HIGH:
        return all_leds(notes, SHOW_STEADY, false);
    case STAGE_LIT_ON_LOW:
    case STAGE_REVIEW:
        return all_leds(notes, SHOW_STEADY, notes->found.leds_on_low);
    case STAGE_STILL_LIT:
        return all_leds(notes, SHOW_RELEASE, notes->found.leds_on_low);
    default:
        return (finder_show){SHOW_STEADY, 0, 0};
    }
}
