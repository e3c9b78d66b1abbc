// The words of each warning.
#include "simon/parts/console/warnings.h"
#include "simon/base/rom.h"

static const char reads_pressed[] SIMON_ROM = "Warning: button %n on %p reads pressed.\n";
static const char causes_to_5v[] SIMON_ROM =
    "  Its wire may be out, or it has no pull-down: add 10k to GND.\n"
    "  Or it is held, or stuck, or not wired by diagonal legs.\n";
static const char causes_to_gnd[] SIMON_ROM =
    "  It may be wired across its joined legs: use diagonal legs.\n"
    "  Or it is held or stuck.\n";
static const char causes_later[] SIMON_ROM = "  It may be held or stuck, or a wire has slipped.\n";

static const char is_shorted[] SIMON_ROM = "Warning: LED %n on %p is shorted, so it was let go.\n";
static const char causes_of_a_short[] SIMON_ROM =
    "  The image may be wrong, with a button on that pin.\n"
    "  Or a wire joins it to %V or GND, or the LED has no resistor.\n";

static const char spare_reads_low[] SIMON_ROM =
    "Warning: unused D12 reads low. The wiring may be d5, or neither.\n";
static const char compare[] SIMON_ROM =
    "Hint: compare all your pins with this image's, printed above.\n";

#define SIMON_WIRING(name, l1, l2, l3, l4, b1, ...)                                                \
    enum { name##_FIRST_LED = (l1), name##_FIRST_BUTTON = (b1) };
#include "simon_wirings.h"

static void name_each(simon_printer *printer, const char *text, uint8_t set, const uint8_t *pins)
{
    for (uint8_t number = 1; set != 0; number++, pins++, set >>= 1) {
        if (set & 1) {
            simon_print_values(printer, text, number, *pins);
        }
    }
}

void simon_explain_pressed(simon_printer *printer, simon_rail rail)
{
    simon_print(printer, rail == SIMON_TO_5V ? causes_to_5v : causes_to_gnd);
}

void simon_explain_short(simon_printer *printer)
{
    simon_print(printer, causes_of_a_short);
}

// d4 and d5 lie one pin apart. On other pins, D12 may well have something of the maker's.
const char *simon_warning_if_d12_is_low(const simon_pins *pins)
{
    bool is_d4 = pins->leds[0] == D4_FIRST_LED && pins->buttons[0] == D4_FIRST_BUTTON;
    return is_d4 ? spare_reads_low : NULL;
}

void simon_warn_at_power_on(simon_printer *printer, const simon_view *view, const char *of_port)
{
    const simon_pins *pins = &view->config->pins;
    uint8_t pressed = simon_circuit_sensed_closed(view->circuit);
    if (of_port) {
        simon_print(printer, of_port);
    }
    if (pressed != 0) {
        name_each(printer, reads_pressed, pressed, pins->buttons);
        simon_explain_pressed(printer, view->circuit->rail);
    }
    if (of_port || pressed != 0) {
        simon_print(printer, compare);
    }
}

void simon_warn_of_stuck(simon_printer *printer, const simon_view *view, uint8_t stuck)
{
    name_each(printer, reads_pressed, stuck, view->config->pins.buttons);
    simon_print(printer, causes_later);
}

void simon_warn_of_shorts(simon_printer *printer, const simon_view *view, uint8_t shorted)
{
    name_each(printer, is_shorted, shorted, view->config->pins.leds);
    simon_explain_short(printer);
    simon_print(printer, compare);
}
