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

void leds_lose(finder_notes *notes, pin_set pins)
{
    uint8_t *leds = notes->found.pins.leds;
    for (uint8_t colour = 0; colour < SIMON_USUAL_COLOURS; colour++) {
        if (pins & pin_set_of(leds[colour])) {
            leds[colour] = SIMON_NO_PIN;
        }
    }
    notes->found.leds_off_driven = false;
    notes->stage = STAGE_NO_LED;
}

static pin_set untaken_of(const finder_notes *notes, pin_set usable)
{
    return usable & ~pin_set_of_row(notes->found.pins.leds);
}

static void try_lowest(finder_notes *notes, pin_set pins)
{
    notes->scan.pin = pin_set_lowest(pins);
    notes->stage = pins != 0 ? STAGE_SCANNING : STAGE_NO_LED;
}

finder_remark leds_scan_on(finder_notes *notes, pin_set usable)
{
    led_scan *scan = &notes->scan;
    pin_set untaken = untaken_of(notes, usable);
    pin_set ahead = pin_set_above(untaken, scan->pin);
    scan->earlier = (untaken & pin_set_of(scan->pin)) ? scan->pin : (uint8_t)SIMON_NO_PIN;
    if (ahead != 0 || scan->slow || untaken == 0) {
        try_lowest(notes, ahead);
        return NO_REMARK;
    }
    scan->slow = true;
    try_lowest(notes, untaken);
    return (finder_remark){REMARK_SLOWER, 0};
}

static void start_scan(finder_notes *notes, pin_set usable)
{
    notes->scan = (led_scan){.earlier = SIMON_NO_PIN};
    try_lowest(notes, untaken_of(notes, usable));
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
    bool ended_first_lap = scan->earlier > scan->pin;
    if (ended_first_lap) {
        scan->slow = false;
    }
    scan->pin = scan->earlier;
    scan->earlier = SIMON_NO_PIN;
}

finder_remark leds_take_answer(finder_notes *notes, bool yes, pin_set usable)
{
    switch (notes->stage) {
    case STAGE_ALL_DARK:
        notes->found.leds_on_low = !yes; // a first guess, which keeps lamps dark during the scan
        start_scan(notes, usable);
        break;
    case STAGE_NO_LED:
        start_scan(notes, usable);
        break;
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
    case STAGE_UNLIKE_LEDS: // to try again
        leds_begin(notes);
        break;
    case STAGE_STILL_LIT:
        notes->stage = yes ? STAGE_DARK_AFTER_ALL : STAGE_ANY_SOUND;
        break;
    case STAGE_DARK_AFTER_ALL: // asked because LEDs that are taken for lamps pass the review
        notes->found.leds_off_driven = !yes;
        notes->stage = yes ? STAGE_STILL_LIT : STAGE_ANY_SOUND;
        break;
    default: // no question of this step
        break;
    }
    return NO_REMARK;
}

static finder_drive all_leds(const finder_notes *notes, bool low)
{
    pin_set leds = pin_set_of_row(notes->found.pins.leds);
    return (finder_drive){.high = low ? 0 : leds, .low = low ? leds : 0};
}

finder_drive leds_lit(const finder_notes *notes)
{
    return all_leds(notes, notes->found.leds_on_low);
}

finder_show leds_show_of(const finder_notes *notes)
{
    switch (notes->stage) {
    case STAGE_SCANNING:
    case STAGE_THIS_LED:
        return (finder_show){SHOW_BLINK, {.high = pin_set_of(notes->scan.pin)}};
    case STAGE_LIT_ON_HIGH:
        return (finder_show){SHOW_STEADY, all_leds(notes, false)};
    case STAGE_LIT_ON_LOW:
        return (finder_show){SHOW_STEADY, all_leds(notes, true)};
    case STAGE_STILL_LIT:
    case STAGE_DARK_AFTER_ALL:
        return (finder_show){SHOW_RELEASE, leds_lit(notes)};
    default:
        return NO_SHOW;
    }
}
