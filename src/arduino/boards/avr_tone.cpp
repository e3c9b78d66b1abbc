// The buzzer's tone on an AVR. The core's tone() can drive any timer for any time, which takes
// 1.3 kB. So where it would take Timer2 or Timer3, tone() is used only if the sketch links it
// anyway, and the two then share the timer.
#ifdef ARDUINO_ARCH_AVR
#include "../board.h"

using simon_arduino::Board;

static void startCoreTone(uint8_t pin, uint16_t hz)
{
    tone(pin, hz);
    digitalWrite(pin, HIGH); // it sounds now, not half a period later
}

// Released first, because noTone would drive it low. A swing in between would pull it up.
static void stopCoreTone(uint8_t pin)
{
    noInterrupts();
    pinMode(pin, INPUT);
    noTone(pin);
    interrupts();
}

#if defined(TIMER2_COMPA_vect)
#define HAS_TONE_TIMER

// It counts to compare A and starts again. Clocks 1 to 7 divide by 1, 8, 32, 64, 128, 256 and 1024.
static void startTimer(uint32_t cycles)
{
    uint8_t clock = 1;
    for (; cycles > 256 && clock < 7; clock++) {
        cycles >>= clock == 1 ? 3 : clock == 2 || clock == 6 ? 2 : 1;
    }
    TCCR2A = 1 << WGM21;
    TCCR2B = clock;
    OCR2A = static_cast<uint8_t>(cycles - 1);
    TCNT2 = 0;
    TIFR2 = 1 << OCF2A;
    TIMSK2 |= 1 << OCIE2A;
}

// It is left as analogWrite expects it.
static void stopTimer()
{
    TIMSK2 &= static_cast<uint8_t>(~(1 << OCIE2A));
    TCCR2A = 1 << WGM20;
    TCCR2B = 1 << CS22;
}

#elif defined(TIMER3_COMPA_vect) // a Leonardo has no Timer2
#define HAS_TONE_TIMER

static void startTimer(uint32_t cycles)
{
    TCCR3A = 0;
    TCCR3B = 1 << WGM32 | 1 << CS31; // a clock divided by 8
    OCR3A = static_cast<uint16_t>(cycles / 8 - 1);
    TCNT3 = 0;
    TIFR3 = 1 << OCF3A;
    TIMSK3 |= 1 << OCIE3A;
}

static void stopTimer()
{
    TIMSK3 &= static_cast<uint8_t>(~(1 << OCIE3A));
    TCCR3A = 1 << WGM30;
    TCCR3B = 1 << CS31 | 1 << CS30;
}

#endif

#ifdef HAS_TONE_TIMER

// Weak, so that naming them here does not link them, and they are null unless something else does.
// NOLINTBEGIN(*redundant-declaration,*inconsistent-declaration*)
[[gnu::weak]] void tone(uint8_t, unsigned int, unsigned long);
[[gnu::weak]] void noTone(uint8_t);
// NOLINTEND(*redundant-declaration,*inconsistent-declaration*)

static volatile uint8_t *volatile toggleRegister;
static volatile uint8_t toggleBit;

// A handler for compare A would clash with tone()'s, and one for compare B with IRremote's. So
// compare A is given none, and comes to avr-libc's catch-all. A 1 in a bit of PINx toggles that
// pin.
ISR(BADISR_vect)
{
    *toggleRegister = toggleBit;
}

void Board::startTone(uint8_t pin, uint16_t hz)
{
    if (tone) {
        startCoreTone(pin, hz);
        return;
    }
    pinMode(pin, OUTPUT);
    digitalWrite(pin, HIGH);
    toggleRegister = portInputRegister(digitalPinToPort(pin));
    toggleBit = digitalPinToBitMask(pin);
    startTimer(F_CPU / 2UL / hz);
}

void Board::stopTone(uint8_t pin)
{
    if (tone) {
        stopCoreTone(pin);
        return;
    }
    stopTimer();
    pinMode(pin, INPUT);
}

#else

void Board::startTone(uint8_t pin, uint16_t hz)
{
    startCoreTone(pin, hz);
}

void Board::stopTone(uint8_t pin)
{
    stopCoreTone(pin);
}

#endif
#endif
