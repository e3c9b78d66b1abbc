// A pin change starts Timer0, and a pin is believed if it has held still when that overflows,
// STILL_US later, or longer on a prop. Each pin is judged alone, so one that chatters cannot hold
// up another.
#include "buttons.h"
#include "image.h"
#include "pin.h"
#include "wake.h"
#include <avr/interrupt.h>
#include <util/delay.h>

// Spikes last 100 us at most. A battery image allows more, as its oscillator may run fast.
enum { STILL_US = OPTION_BATTERY ? 128 : 112, STILL_TICKS = STILL_US * (F_CPU / 1000000) / 8 };

enum { PROP_TICKS = SIMON_PROP_STILL_US * (F_CPU / 1000000) / 256 };

static bool on_long_wires;
static volatile uint8_t believed;
static uint8_t pulled_up;
static uint8_t latest;   // the levels at the latest change
static uint8_t at_start; // the levels when Timer0 started
static uint8_t moved;    // the pins that have changed since

static inline __attribute__((always_inline)) void start_confirming(void)
{
    at_start = latest;
    moved = 0;
    if (on_long_wires) {
        TCNT0 = (uint8_t)(256 - PROP_TICKS);
        TCCR0B = _BV(CS02);
    } else {
        TCNT0 = (uint8_t)(256 - STILL_TICKS);
        TCCR0B = _BV(CS01);
    }
}

bool buttons_confirming(void)
{
    return TCCR0B != 0;
}

ISR(PCINT0_vect)
{
    uint8_t levels = pins_high_inline(config.pins.buttons);
    latest = levels;
    if (TCCR0B == 0) {
        start_confirming();
    } else {
        moved |= levels ^ at_start;
    }
    if (on_long_wires) {
        wake(); // a shorted LED cannot wait that long
    }
}
ISR(PCINT1_vect, ISR_ALIASOF(PCINT0_vect));
ISR(PCINT2_vect, ISR_ALIASOF(PCINT0_vect));

ISR(TIMER0_OVF_vect)
{
    TCCR0B = 0;
    believed = (believed & moved) | (at_start & (uint8_t)~moved);
    if (moved) {
        start_confirming();
    }
    wake();
}

uint8_t buttons_high(void)
{
    return believed;
}

void buttons_pull_up(uint8_t buttons)
{
    if (OPTION_BATTERY || buttons != pulled_up) { // pins that are data take time
        pulled_up = buttons;
        pins_pull_up(config.pins.buttons, buttons);
    }
}

uint8_t buttons_sense(void)
{
    buttons_pull_up(0);
    _delay_us(SIMON_SENSE_US);
    return pins_high(config.pins.buttons);
}

void buttons_init(void)
{
    on_long_wires = image_is_prop();
    pins_watch(config.pins.buttons);
    PCICR = _BV(PCIE0) | _BV(PCIE1) | _BV(PCIE2);
    TIMSK0 = _BV(TOIE0);
    believed = pins_high(config.pins.buttons);
}
