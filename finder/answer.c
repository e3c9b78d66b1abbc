// Spelling out the options.
#include "answer.h"
#include "pin_set.h"
#include "simon/base/rom.h"
#include <string.h>

// As make and a sketch spell each name. A new wiring does not compile until it has a line here.
#define SPELLINGS_D5 "d5", "D5"
#define SPELLINGS_D4 "d4", "D4"
#define SPELLINGS_WOKWI "wokwi", "Wokwi"
#define SPELLINGS_SIK "sik", "Sik"
#define SPELLINGS_SIK3 "sik3", "Sik3"

typedef struct {
    simon_word for_make;
    simon_word for_sketch;
    struct wiring_pins {
        uint8_t leds[SIMON_USUAL_COLOURS];
        uint8_t buttons[SIMON_USUAL_COLOURS];
        uint8_t buzzer, buzzer_second;
    } pins;
} named_wiring;

static const named_wiring wirings[] SIMON_ROM = {
#define SIMON_WIRING(name, l1, l2, l3, l4, b1, b2, b3, b4, buzzer, second, to, style)              \
    {SPELLINGS_##name, {{l1, l2, l3, l4}, {b1, b2, b3, b4}, buzzer, second}},
#include "simon_wirings.h"
#undef SIMON_WIRING
};

// A row in flash, or NULL.
static const named_wiring *wiring_with(const simon_pins *pins)
{
    for (uint8_t row = 0; row < sizeof wirings / sizeof *wirings; row++) {
        struct wiring_pins named;
        simon_rom_copy(&named, &wirings[row].pins, sizeof named);
        if (memcmp(named.leds, pins->leds, sizeof named.leds) == 0 &&
            memcmp(named.buttons, pins->buttons, sizeof named.buttons) == 0 &&
            named.buzzer == pins->buzzer && named.buzzer_second == pins->buzzer_second) {
            return &wirings[row];
        }
    }
    return NULL;
}

// 5 or A0, since an Uno's sketch knows no D5.
static void say_pin(simon_printer *printer, const char *before, uint8_t pin)
{
    simon_print(printer, before);
    simon_print_values(printer, pin < FINDER_A0 ? SIMON_TEXT("%n") : SIMON_TEXT("%p"), pin, 0);
}

static void say_row(simon_printer *printer, const char *before, const char *between,
                    const uint8_t pins[SIMON_USUAL_COLOURS])
{
    for (uint8_t colour = 0; colour < SIMON_USUAL_COLOURS && pins[colour] != SIMON_NO_PIN;
         colour++) {
        say_pin(printer, colour == 0 ? before : between, pins[colour]);
    }
}

static void say_buzzer_option(simon_printer *printer, const simon_pins *pins)
{
    if (pins->buzzer == SIMON_NO_PIN) {
        simon_print(printer, SIMON_TEXT(" BUZZER=none"));
        return;
    }
    say_pin(printer, SIMON_TEXT(" BUZZER="), pins->buzzer);
    if (pins->buzzer_second != SIMON_NO_PIN) {
        say_pin(printer, SIMON_TEXT(","), pins->buzzer_second);
    }
}

static void say_other_options(simon_printer *printer, const simon_config *found)
{
    simon_print(printer, found->usual_rail == SIMON_TO_GND ? SIMON_TEXT(" BUTTONS_TO=gnd")
                                                           : SIMON_TEXT(" BUTTONS_TO=5v"));
    if (found->leds_on_low) {
        simon_print(printer, SIMON_TEXT(" LEDS_ON=low"));
    }
    if (found->leds_off_driven) {
        simon_print(printer, SIMON_TEXT(" LEDS_OFF=driven"));
    }
    if (found->defaults.sound != SIMON_SOUND_ON) {
        simon_print(printer, found->defaults.sound == SIMON_SOUND_BEEPER
                                 ? SIMON_TEXT(" SOUND=beeper")
                                 : SIMON_TEXT(" SOUND=beeper-low"));
    }
    simon_print(printer, SIMON_TEXT("\n"));
}

static void say_buzzer_argument(simon_printer *printer, const simon_pins *pins)
{
    if (pins->buzzer == SIMON_NO_PIN) {
        simon_print(printer, SIMON_TEXT("}, SimonSays::NoBuzzer"));
    } else if (pins->buzzer_second == SIMON_NO_PIN) {
        say_pin(printer, SIMON_TEXT("}, "), pins->buzzer);
    } else {
        say_pin(printer, SIMON_TEXT("}, {"), pins->buzzer);
        say_pin(printer, SIMON_TEXT(", "), pins->buzzer_second);
        simon_print(printer, SIMON_TEXT("}"));
    }
}

static void say_rest_of_sketch(simon_printer *printer, const simon_config *found)
{
    bool odd_leds = found->leds_on_low || found->leds_off_driven;
    bool beeper = found->defaults.sound != SIMON_SOUND_ON;
    simon_print(printer, found->usual_rail == SIMON_TO_GND
                             ? SIMON_TEXT(", SimonSays::ButtonsToGround);\n")
                             : SIMON_TEXT(", SimonSays::ButtonsTo5V);\n"));
    if (odd_leds || beeper) {
        simon_print(printer, SIMON_TEXT("And in its setup(), before simon.begin:\n"));
    }
    if (odd_leds) {
        simon_print(printer, found->leds_on_low
                                 ? SIMON_TEXT("  simon.setLeds(SimonSays::LedsOnLow")
                                 : SIMON_TEXT("  simon.setLeds(SimonSays::LedsOnHigh"));
        simon_print(printer, found->leds_off_driven ? SIMON_TEXT(", SimonSays::LedsOffDriven);\n")
                                                    : SIMON_TEXT(");\n"));
    }
    if (beeper) {
        simon_print(printer, found->defaults.sound == SIMON_SOUND_BEEPER
                                 ? SIMON_TEXT("  simon.setSound(SimonSays::Beeper);\n")
                                 : SIMON_TEXT("  simon.setSound(SimonSays::BeeperLow);\n"));
    }
}

// Each part fits the printer's queue.
typedef enum {
    MAKE_OPENING,
    MAKE_LEDS,
    MAKE_BUTTONS,
    MAKE_BUZZER,
    MAKE_OTHERS,
    SKETCH_OPENING,
    SKETCH_LEDS,
    SKETCH_BUTTONS,
    SKETCH_BUZZER,
    SKETCH_REST,
    PARTS,
} answer_part;

static void say_by_name(simon_printer *printer, const named_wiring *wiring, answer_part part)
{
    if (part == MAKE_LEDS) {
        simon_print_word(printer, SIMON_TEXT(" WIRING=%w"), wiring->for_make);
    } else if (part == SKETCH_LEDS) {
        simon_print_word(printer, SIMON_TEXT("SimonSays::Wiring%w"), wiring->for_sketch);
    }
}

static void say_by_pins(simon_printer *printer, const simon_pins *pins, answer_part part)
{
    switch (part) {
    case MAKE_LEDS:
        say_row(printer, SIMON_TEXT(" LEDS="), SIMON_TEXT(","), pins->leds);
        break;
    case MAKE_BUTTONS:
        say_row(printer, SIMON_TEXT(" BUTTONS="), SIMON_TEXT(","), pins->buttons);
        break;
    case MAKE_BUZZER:
        say_buzzer_option(printer, pins);
        break;
    case SKETCH_LEDS:
        say_row(printer, SIMON_TEXT("{"), SIMON_TEXT(", "), pins->leds);
        break;
    case SKETCH_BUTTONS:
        say_row(printer, SIMON_TEXT("}, {"), SIMON_TEXT(", "), pins->buttons);
        break;
    default:
        say_buzzer_argument(printer, pins);
        break;
    }
}

bool answer_say(simon_printer *printer, const simon_config *found, uint8_t part)
{
    const named_wiring *wiring = wiring_with(&found->pins);
    switch ((answer_part)part) {
    case MAKE_OPENING:
        if (wiring) {
            simon_print_word(printer, SIMON_TEXT("This is the wiring called %w.\n"),
                             wiring->for_make);
        }
        simon_print(printer, SIMON_TEXT("To put the game on this board, run:\n  make flash"));
        break;
    case MAKE_OTHERS:
        say_other_options(printer, found);
        break;
    case SKETCH_OPENING:
        simon_print(printer, SIMON_TEXT("Or use this line in a sketch:\n  SimonSays simon("));
        break;
    case SKETCH_REST:
        say_rest_of_sketch(printer, found);
        break;
    default:
        if (wiring) {
            say_by_name(printer, wiring, (answer_part)part);
        } else {
            say_by_pins(printer, &found->pins, (answer_part)part);
        }
        break;
    }
    return part + 1 < PARTS;
}
