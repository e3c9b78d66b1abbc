// Timer1. Its 16-bit registers share one latch with the buzzer's interrupt, hence the atomic
// blocks.
#include "clock.h"
#include "options.h"
#include "wake.h"
#include <avr/interrupt.h>
#include <util/atomic.h>

enum {
    TICKS_PER_MS = CLOCK_HZ / 1000,
    LONGEST_SLEEP_MS = 250, // the counter goes round in 262
};

static uint16_t counted; // the counter's value at the last whole millisecond reported

WAKE_ON(TIMER1_COMPA_vect)

static uint16_t uncounted_ticks(void)
{
    uint16_t now;
    ATOMIC_BLOCK(ATOMIC_FORCEON)
    {
        now = TCNT1;
    }
    return now - counted;
}

void clock_init(void)
{
    TIMSK1 = _BV(OCIE1A);
}

uint16_t clock_elapsed(void)
{
    if (TCCR1B == 0) { // on avr8js, which Wokwi runs, each write would restart the prescaler
        TCCR1B = _BV(CS11) | _BV(CS10);
    }
    uint16_t ticks = uncounted_ticks();
    if (!OPTION_BATTERY && ticks < TICKS_PER_MS) {
        return 0; // the second of two quick steps is spared a division
    }
    counted += ticks - ticks % TICKS_PER_MS;
    return ticks / TICKS_PER_MS;
}

void clock_alarm(simon_timer wait)
{
    if (wait == SIMON_STOPPED) {
        TCCR1B = 0;
        return;
    }
    uint16_t ticks = (wait < LONGEST_SLEEP_MS ? wait : LONGEST_SLEEP_MS) * TICKS_PER_MS;
    uint16_t uncounted;
    ATOMIC_BLOCK(ATOMIC_FORCEON)
    {
        uint16_t since = counted;
        OCR1A = since + ticks;
        uncounted = TCNT1 - since;
    }
    if (uncounted >= ticks) {
        wake(); // the moment passed while the alarm was being set
    }
}
