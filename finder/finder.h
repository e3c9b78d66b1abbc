// The finder: a dialogue that learns how a breadboard is wired. Like the game's core it never waits
// and touches no hardware. A port runs finder_step in a loop, and sends what the printer holds.
#ifndef FINDER_FINDER_H
#define FINDER_FINDER_H

#include "buttons.h"
#include "keys.h"
#include "sampler.h"
#include "show.h"
#include "trail.h"
#include "voice.h"
#include "watch.h"

typedef struct {
    pin_set high;   // at the latest `sense`
    pin_set let_go; // all that ever read back wrong. The port releases each at once, for good
} finder_readings;

typedef struct {
    bool sense; // let go of the pull-ups, and read the pins SIMON_SENSE_US later
    pin_set pulled_up;
    finder_drive drive;
    simon_timer wait;
} finder_output;

typedef struct {
    finder_notes notes;
    finder_trail trail;
    finder_voice voice;
    finder_sampler sampler;
    finder_watch watch;
    finder_shower shower;
    pin_set pressed_pins; // while the buttons are unknown
    button_history history;
    uint32_t searching_ms; // for how long every pull-up has been on
    finder_keys keys;
    simon_timer patience; // it stands still while the voice is busy
    uint8_t reminders;    // of this instruction
    bool paused;          // nothing is shown until a key is pressed
} pin_finder;

// Both must start as all zeros.
void finder_init(pin_finder *finder, simon_printer *printer);

void finder_step(pin_finder *finder, uint16_t elapsed, const finder_readings *readings,
                 finder_output *output);

#endif
