// The words of the wiring check.
#include "simon/parts/console/advice.h"
#include "simon/base/rom.h"
#include "simon/parts/console/warnings.h"

static const char introduction[] SIMON_ROM =
    "Wiring check. Each LED lights twice: each time, press the button beside it.\n"
    "LED stays dark? It may be in backwards (";
static const char introduction_unlit[] SIMON_ROM = "Wiring check. Press each button when asked.\n";
static const char dark_on_high[] SIMON_ROM =
    "long leg to the pin), or the GND rail is split: bridge it.\n"
    "All dark? LEDs that go to %V need LEDS_ON=low.\n";
static const char dark_on_low[] SIMON_ROM = "short leg to the pin).\n"
                                            "All dark? LEDs that go to GND need LEDS_ON=high.\n";
static const char request[] SIMON_ROM = "LED %n (%p) is lit: press its button\n";
static const char request_unlit[] SIMON_ROM = "Press button %n (%p)\n";
static const char taken[] SIMON_ROM = "Got a press on %p. Once more, to be sure:\n";
static const char tones[] SIMON_ROM =
    "Now a low and a high pitch. Silent? Check the buzzer on %p. Alike? It is an active buzzer: "
    "set sound beeper (or beeper-low).\n";
static const char reads_pressed[] SIMON_ROM = "Fix: button %n on %p reads pressed.\n";
static const char none_answered[] SIMON_ROM =
    "Fix: no button answered. Is their power rail unwired or split?\n";
static const char if_to_5v[] SIMON_ROM =
    "  If they go to %V with no pull-downs, move that leg to GND.\n";
static const char dead[] SIMON_ROM = "Fix: button %n on %p did not answer.\n"
                                     "  Check its wires, and that the power rail is not split.\n";
static const char unsure[] SIMON_ROM = "Fix: button %n on %p answered, but not twice in a row.\n"
                                       "  Check again, and press it at each turn.\n"
                                       "  If you did, a wire is loose.\n";
static const char if_dark[] SIMON_ROM = "  If its LED was dark, turn that round.\n";
static const char shorted[] SIMON_ROM = "Fix: LED %n on %p is shorted.\n";
static const char swapped[] SIMON_ROM =
    "Fix: the button wires on %p and %p are swapped (or their LEDs are).\n";
static const char misplaced[] SIMON_ROM = "Fix: move the button wire on %p to %p.\n";
static const char chatters[] SIMON_ROM =
    "Fix: button %n on %p chatters. Push it in firmly, or replace it.\n";

static void about_button(simon_printer *printer, const simon_view *view, const char *text,
                         uint8_t colour)
{
    simon_print_values(printer, text, (uint8_t)(colour + 1), view->config->pins.buttons[colour]);
}

// The colour whose button has changed places with this one's; this colour if there is none.
static uint8_t swapped_with(const simon_check *check, uint8_t colour)
{
    const uint8_t *buttons = check->circuit->config->pins.buttons;
    for (uint8_t other = 0; other < check->circuit->config->pins.colours; other++) {
        if (check->found[colour] == buttons[other] && check->found[other] == buttons[colour]) {
            return other;
        }
    }
    return colour;
}

static void give_fix(simon_printer *printer, const simon_view *view, uint8_t colour)
{
    uint8_t right = view->config->pins.buttons[colour];
    uint8_t found = view->check->found[colour];
    uint8_t other = swapped_with(view->check, colour);
    if (view->check->shorted & simon_bit(colour)) {
        simon_print_values(printer, shorted, (uint8_t)(colour + 1),
                           view->config->pins.leds[colour]);
        simon_explain_short(printer);
    } else if (other < colour) {
        return; // said already
    } else if (found != SIMON_NO_PIN && found != right) {
        simon_print_values(printer, other == colour ? misplaced : swapped, found, right);
    } else if (view->check->suspect & simon_bit(colour)) {
        about_button(printer, view, reads_pressed, colour);
        simon_explain_pressed(printer, view->circuit->rail);
    } else if (found == right) {
        about_button(printer, view, chatters, colour);
    } else {
        about_button(printer, view, (view->check->heard & simon_bit(colour)) ? unsure : dead,
                     colour);
        if (simon_config_has_leds(view->config)) {
            simon_print(printer, if_dark);
        }
    }
}

static bool nothing_stirred(const simon_check *check)
{
    return !check->answered && (check->heard | check->suspect | check->shorted) == 0;
}

static void say_all_is_well(simon_printer *printer, const simon_config *config)
{
    static const char counts[][sizeof "three"] SIMON_ROM = {"two", "three", "four", "five",
                                                            "six", "seven", "eight"};
    bool has_leds = simon_config_has_leds(config);
    simon_print(printer, SIMON_TEXT("All is well"));
    if (has_leds) {
        simon_print_word(printer, SIMON_TEXT(", if you saw %w LEDs"),
                         counts[config->pins.colours - SIMON_FEWEST_COLOURS]);
    }
    if (config->pins.buzzer != SIMON_NO_PIN) {
        simon_print(printer, has_leds ? SIMON_TEXT(" and") : SIMON_TEXT(", if you"));
        simon_print(printer, SIMON_TEXT(" heard two pitches"));
    }
    simon_print(printer, SIMON_TEXT(".\n"));
}

static void give_verdict(simon_printer *printer, const simon_view *view)
{
    const simon_pins *pins = &view->config->pins;
    uint8_t passed = simon_check_passed(view->check);
    if (passed == simon_all_of(pins->colours)) {
        say_all_is_well(printer, view->config);
    } else if (nothing_stirred(view->check)) {
        simon_print(printer, none_answered);
        if (view->circuit->rail == SIMON_TO_GND) {
            simon_print(printer, if_to_5v);
        }
    } else {
        for (uint8_t colour = 0; colour < pins->colours; colour++) {
            if (!(passed & simon_bit(colour))) {
                give_fix(printer, view, colour);
            }
        }
    }
}

void simon_advise_check(simon_printer *printer, const simon_view *view)
{
    const simon_pins *pins = &view->config->pins;
    uint8_t colour = view->check->colour;
    bool has_leds = simon_config_has_leds(view->config);
    switch (view->check->prompt) {
    case SIMON_CHECK_INTRODUCTION:
        simon_print(printer, has_leds ? introduction : introduction_unlit);
        if (has_leds) {
            simon_print(printer, view->config->leds_on_low ? dark_on_low : dark_on_high);
        }
        break;
    case SIMON_CHECK_ASK:
        if (view->check->earlier_answer != SIMON_NO_PIN) {
            simon_print_values(printer, taken, view->check->earlier_answer, 0);
        }
        if (has_leds) {
            simon_print_values(printer, request, (uint8_t)(colour + 1), pins->leds[colour]);
        } else {
            about_button(printer, view, request_unlit, colour);
        }
        break;
    case SIMON_CHECK_LOW_TONE:
        simon_print_values(printer, tones, pins->buzzer, 0);
        break;
    case SIMON_CHECK_VERDICT:
        give_verdict(printer, view);
        break;
    default:
        break;
    }
}
