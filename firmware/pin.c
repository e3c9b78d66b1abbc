// From pin numbers to registers.
#include "pin.h"
#include "options.h"
#include <avr/io.h>
#include <util/atomic.h>

// For what interrupt handlers use, since a call would make them save a dozen registers.
#define ALWAYS_INLINE inline __attribute__((always_inline))

// The battery image's pins are constants. With its loops written out, each use of a pin folds into
// an instruction or two.
// clang-format off
#if OPTION_BATTERY
#define FOLDED ALWAYS_INLINE
#define FOR_COLOUR(number, statement) { enum { colour = (number), colour_bit = 1 << colour }; statement; }
#define FOR_EACH_COLOUR(statement) \
    FOR_COLOUR(0, statement) FOR_COLOUR(1, statement) FOR_COLOUR(2, statement) FOR_COLOUR(3, statement) \
    FOR_COLOUR(4, statement) FOR_COLOUR(5, statement) FOR_COLOUR(6, statement) FOR_COLOUR(7, statement)
#else
#define FOLDED
#define FOR_EACH_COLOUR(statement) \
    for (uint8_t colour = 0, colour_bit = 1; colour_bit != 0 && row[colour] < PINS; \
         colour++, colour_bit = (uint8_t)(colour_bit << 1)) { statement; }
#endif
// clang-format on

typedef struct {
    uint8_t port;
    uint8_t bit;
} place;

// clang-format off
static const __flash place places[PINS + 1] = {
    {PORT_D, 1 << 0}, {PORT_D, 1 << 1}, {PORT_D, 1 << 2}, {PORT_D, 1 << 3},
    {PORT_D, 1 << 4}, {PORT_D, 1 << 5}, {PORT_D, 1 << 6}, {PORT_D, 1 << 7},
    {PORT_B, 1 << 0}, {PORT_B, 1 << 1}, {PORT_B, 1 << 2}, {PORT_B, 1 << 3},
    {PORT_B, 1 << 4}, {PORT_B, 1 << 5},
    {PORT_C, 1 << 0}, {PORT_C, 1 << 1}, {PORT_C, 1 << 2}, {PORT_C, 1 << 3},
    {PORT_C, 1 << 4}, {PORT_C, 1 << 5},
    {PORT_B, 0}, // no pin
};
// clang-format on

static ALWAYS_INLINE place place_of(uint8_t number)
{
    return places[number < PINS ? number : PINS];
}

typedef volatile struct {
    uint8_t input; // writing a 1 toggles that bit of `output`
    uint8_t direction;
    uint8_t output; // on an input, the pull-up
} registers;

static ALWAYS_INLINE registers *registers_of(uint8_t port)
{
    return (registers *)&PINB + port;
}

static ALWAYS_INLINE void change(volatile uint8_t *chosen, uint8_t bits, bool on)
{
    if (bits == 0) {
        return;
    }
    if (on) {
        *chosen |= bits;
    } else {
        *chosen &= (uint8_t)~bits;
    }
}

// The buzzer's interrupt may write the same register. One instruction needs no guard against that.
static FOLDED void set_output(place pin, bool high)
{
    if (OPTION_BATTERY) {
        change(&registers_of(pin.port)->output, pin.bit, high);
        return;
    }
    ATOMIC_BLOCK(ATOMIC_RESTORESTATE)
    {
        change(&registers_of(pin.port)->output, pin.bit, high);
    }
}

// --- One pin

// The level goes first, so that the pin is never driven the other way.
FOLDED void pin_drive(uint8_t number, bool high)
{
    place pin = place_of(number);
    set_output(pin, high);
    change(&registers_of(pin.port)->direction, pin.bit, true);
}

// The direction goes first, for the same reason.
FOLDED void pin_release(uint8_t number)
{
    place pin = place_of(number);
    change(&registers_of(pin.port)->direction, pin.bit, false);
    set_output(pin, false);
}

ALWAYS_INLINE void pin_toggle(uint8_t number)
{
    place pin = place_of(number);
    registers_of(pin.port)->input = pin.bit;
}

FOLDED bool pin_high(uint8_t number)
{
    place pin = place_of(number);
    return (registers_of(pin.port)->input & pin.bit) != 0;
}

FOLDED void pin_pull_up_and_watch(uint8_t number)
{
    place pin = place_of(number);
    set_output(pin, true);
    change(&PCMSK0 + pin.port, pin.bit, true);
}

// --- A row

static ALWAYS_INLINE uint8_t with_level(uint8_t high, uint8_t number, uint8_t colour_bit)
{
    place pin = place_of(number);
    return (registers_of(pin.port)->input & pin.bit) ? high | colour_bit : high;
}

ALWAYS_INLINE uint8_t pins_high_inline(pin_row row)
{
    uint8_t high = 0;
    FOR_EACH_COLOUR(high = with_level(high, row[colour], colour_bit))
    return high;
}

FOLDED uint8_t pins_high(pin_row row)
{
    return pins_high_inline(row);
}

FOLDED void pins_pull_up(pin_row row, uint8_t on)
{
    FOR_EACH_COLOUR(set_output(place_of(row[colour]), on & colour_bit))
}

static FOLDED void drive_or_release(uint8_t number, bool driven, bool high)
{
    if (driven) {
        pin_drive(number, high);
    } else {
        pin_release(number);
    }
}

FOLDED void pins_drive(pin_row row, uint8_t driven, uint8_t high)
{
    FOR_EACH_COLOUR(drive_or_release(row[colour], driven & colour_bit, high & colour_bit))
}

static FOLDED uint8_t bit_on(uint8_t port, uint8_t number)
{
    place pin = place_of(number);
    return pin.port == port ? pin.bit : 0;
}

static FOLDED void watch_on(uint8_t port, pin_row row, bool only_driven)
{
    uint8_t bits = 0;
    FOR_EACH_COLOUR(bits |= bit_on(port, row[colour]))
    volatile uint8_t *watched = &PCMSK0 + port;
    if (bits != 0) {
        uint8_t chosen = only_driven ? registers_of(port)->direction : UINT8_MAX;
        *watched = (*watched & (uint8_t)~bits) | (chosen & bits);
    }
}

FOLDED void pins_watch(pin_row row)
{
    watch_on(PORT_B, row, false);
    watch_on(PORT_C, row, false);
    watch_on(PORT_D, row, false);
}

FOLDED void pins_watch_driven(pin_row row)
{
    watch_on(PORT_B, row, true);
    watch_on(PORT_C, row, true);
    watch_on(PORT_D, row, true);
}

// --- A port

uint8_t pin_port(uint8_t number)
{
    return place_of(number).port;
}

uint8_t pin_bit(uint8_t number)
{
    return place_of(number).bit;
}

uint8_t port_high(uint8_t port)
{
    return registers_of(port)->input;
}

uint8_t port_pulled_up(uint8_t port)
{
    return registers_of(port)->output;
}

void port_pull_up(uint8_t port, uint8_t bits, bool on)
{
    set_output((place){port, bits}, on);
}
