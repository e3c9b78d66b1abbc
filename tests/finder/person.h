// A person at the virtual Uno who follows the finder. They read its lines, see the LEDs, hear the
// buzzer and press the buttons, and know nothing of the pins.
#ifndef TESTS_PERSON_H
#define TESTS_PERSON_H

#include "uno.h"

#define PERSON_GLANCE UNO_MS(20)

struct person {
    // How they behave. Change these at any time.
    uno_time reaction; // from an instruction's end, or an LED's first blink, to the press: 1 s
    uno_time hold;     // 150 ms
    bool skims;        // and so never presses a fifth button when it is asked for
    bool presses_twice;
    uno_time gap; // between those two: 100 ms
    int slip_at;  // the number, from 1, of the press that swaps yes and no, or is one button along

    // What they have done and read.
    int presses;
    char answer[256]; // the options after `make flash`, or ""
    bool done;

    // Private.
    struct uno *uno;
    size_t lines_read;
    char instruction[128];
    uno_time told_at;
    bool obeyed;
    unsigned seen_lit, seen_dark; // since then, as masks of colours
    bool beeps_promised;          // by the latest review
    int blinked;                  // the LED that they are about to press the button for
    uno_time press_at;
};

struct person person_new(struct uno *uno);

// Takes in what is new, and presses what is due. Call it every PERSON_GLANCE; it runs nothing.
void person_glance(struct person *person);

// Runs the board until the finder is done, or prints `text` unless that is NULL. False at `limit`.
bool person_follow(struct person *person, const char *text, uno_time limit);

#endif
