// A square wave from Timer1's second compare interrupt, since few pins are timer outputs.
#include "buzzer.h"
#include "clock.h"
#include "image.h"
#include "pin.h"
#include <avr/interrupt.h>

// Dividing this in place of the clock stays in 16 bits, and is within 1% of every pitch.
#define COARSE_HZ 62500U

static simon_sound playing;
static volatile uint16_t half_period;

ISR(TIMER1_COMPB_vect)
{
    pin_toggle(config.pins.buzzer);
    OCR1B += half_period;
}

void buzzer_play(simon_sound sound)
{
    if (config.pins.buzzer == SIMON_NO_PIN ||
        (sound.buzzer == playing.buzzer && sound.hz == playing.hz)) {
        return;
    }
    playing = sound;
    TIMSK1 = _BV(OCIE1A); // the clock's alarm stays on
    uint8_t first = config.pins.buzzer;
    uint8_t second = config.pins.buzzer_second; // stands in for the rail
    if (sound.buzzer == SIMON_BUZZER_RELEASED) {
        pin_release(first); // driven low, an active-low module would run hot
        pin_release(second);
        return;
    }
    pin_drive(second, sound.buzzer == SIMON_BUZZER_LOW);
    pin_drive(first, sound.buzzer != SIMON_BUZZER_LOW);
    if (sound.buzzer == SIMON_BUZZER_TONE) {
        uint16_t ticks =
            (COARSE_HZ + sound.hz / 2) / sound.hz * (uint16_t)(CLOCK_HZ / 2 / COARSE_HZ);
        half_period = ticks;
        OCR1B = TCNT1 + ticks; // no interrupt that uses the latch is on
        TIFR1 = _BV(OCF1B);
        TIMSK1 = _BV(OCIE1A) | _BV(OCIE1B);
    }
}
