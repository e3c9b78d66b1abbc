// Plays what a question is about: a blink, a steady light, or bursts of sound and light.
#ifndef FINDER_SHOW_H
#define FINDER_SHOW_H

#include "pin_set.h"
#include "simon/base/timer.h"

enum { SHOW_HZ = 1000, SHOW_BLINK_MS = 150, SHOW_SOUND_MS = 400, SHOW_REST_MS = 300 };

// Pins in neither `high` nor `low` are inputs.
typedef struct {
    pin_set high;
    pin_set low;
    pin_set swinging; // those of them that change level at SHOW_HZ
} finder_drive;

typedef enum {
    SHOW_STEADY,
    SHOW_BLINK,   // both levels by turns, so an LED blinks whichever way it is wired
    SHOW_BURSTS,  // on and let go, by turns
    SHOW_RELEASE, // steady for a moment, and then let go
} show_pattern;

typedef struct {
    show_pattern pattern;
    finder_drive on;
} finder_show;

#define NO_SHOW ((finder_show){SHOW_STEADY, {0, 0, 0}})

// A lamp's gate keeps its charge, so a pin is brought to the dark level before it is left.
typedef struct {
    pin_set pins; // all that may be driven
    bool dark_is_high;
    pin_set held; // lamps, which stay at that level
} finder_backdrop;

typedef enum { SHOW_DARKENING, SHOW_ON, SHOW_OFF } show_beat;

// Starts as all zeros.
typedef struct {
    finder_show show;
    finder_backdrop backdrop;
    pin_set darkening;
    show_beat beat;
    simon_timer timer;
} finder_shower;

void shower_start(finder_shower *shower, finder_show show, finder_backdrop backdrop);
void shower_run(finder_shower *shower, uint16_t elapsed);
finder_drive shower_drive(const finder_shower *shower);

#endif
