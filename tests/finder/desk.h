// A port for the finder's dialogue on this computer, and words for writing a test as a timeline.
// It steps only when a board would wake, and at every step checks what must always hold.
#ifndef TESTS_DESK_H
#define TESTS_DESK_H

#include "../../finder/finder.h"
#include "../unit/support/testing.h"

#define PIN(number) ((pin_set)1 << (number))
enum { A0 = FINDER_A0, A1, A2, A3, A4, A5 };

extern struct desk {
    uint8_t buttons[SIMON_USUAL_COLOURS];
    pin_set high;   // the pins' levels
    pin_set let_go; // by the port
    pin_set noisy;  // these flip at random, in `noise` samples of a hundred
    int noise;
    finder_output output;
    pin_set ever_driven;
} desk;

// Powers on with buttons on these pins, which go to GND or 5 V. The fourth may be SIMON_NO_PIN.
void begin(uint8_t one, uint8_t two, uint8_t three, uint8_t four, simon_rail rail);

void pass(unsigned ms);

// Turns a pin's level over for `ms`.
void flip(uint8_t pin, unsigned ms);

// Each digit is a button, which is pressed for 100 ms after 700 ms of thought.
void press(const char *buttons);

// Lets the finder finish speaking. It must have printed this since the last expect_; \n is CR LF.
void expect_said(const char *text);

// Whether it has, with nothing forgotten.
bool said(const char *text);

// As expect_said, but this must be the whole of it.
void expect_exactly(const char *text);

// Nothing is printed for `ms`.
void expect_silence(unsigned ms);

// Runs until this is printed, which must be within `ms`.
void await(const char *text, unsigned ms);

// For every moment of `ms`.
void expect_drive(pin_set high, pin_set low, pin_set swinging, unsigned ms);

// Runs until the drive changes.
void await_change(void);

#endif
