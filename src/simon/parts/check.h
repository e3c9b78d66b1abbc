// The guided wiring check. It lights each LED in turn, and notes which pin answers. A pin is
// believed only when it has answered twice running.
#ifndef SIMON_CHECK_H
#define SIMON_CHECK_H

#include "simon/parts/sensing/circuit.h"
#include "simon/toy/toy.h"

typedef enum SIMON_SMALL {
    SIMON_CHECK_BEGUN,
    SIMON_CHECK_INTRODUCTION, // time to take the fingers off the buttons
    SIMON_CHECK_SENSING,
    SIMON_CHECK_ASK,  // the LED of `colour` is lit
    SIMON_CHECK_HOLD, // a pin has answered, and has not let go yet
    SIMON_CHECK_REST,
    SIMON_CHECK_DRIVING_DARK, // which shows a pin that is shorted to the level that lights it
    SIMON_CHECK_LOW_TONE,
    SIMON_CHECK_HIGH_TONE,
    SIMON_CHECK_VERDICT,
} simon_check_phase;

typedef struct {
    simon_part part;
    simon_circuit *circuit;
    // The port sets these two before each step.
    uint8_t shorted_now; // the LEDs whose pins it has just let go of
    uint8_t stray_now;   // a spare pin that has left the level it was sensed at, or SIMON_NO_PIN
    simon_check_phase phase;
    simon_check_phase prompt; // the phase that the latest SIMON_EVENT_CHECK_PROMPT announced
    bool answered;            // any pin has, to any LED
    uint8_t colour;
    uint8_t asked;   // times so far, for this colour
    uint8_t returns; // times that the answer has closed again, since the LED lit
    // These four hold pins, or SIMON_NO_PIN.
    uint8_t answer;
    uint8_t earlier_answer;
    uint8_t stray;
    uint8_t found[SIMON_MOST_COLOURS]; // where each colour's button is
    // These are sets of colours.
    uint8_t shorted; // whose LED's pin was let go
    uint8_t heard;   // whose button went down at any time
    uint8_t suspect; // read pressed with nobody pressing
    uint8_t chattering;
    simon_timer timer;
    simon_timer poll_timer;
} simon_check;

void simon_check_attach(simon_check *check, simon_toy *toy, simon_circuit *circuit);

// For the port. In SIMON_CHECK_SENSING it may sense the spare pins along with the buttons, and
// watch them from then on. In SIMON_CHECK_DRIVING_DARK it drives every LED's pin.
static inline bool simon_check_is_in(const simon_check *check, const simon_toy *toy,
                                     simon_check_phase phase)
{
    return toy->activity == SIMON_IN_CHECK && check->phase == phase;
}

// The colours with nothing to fix.
uint8_t simon_check_passed(const simon_check *check);

#endif
