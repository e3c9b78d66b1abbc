// Tells a press from noise, on pins of which nothing is known. An LED's pin may read either way,
// so a level means nothing. A press is a shape: long still, clearly away, and clearly back.
#ifndef FINDER_WATCH_H
#define FINDER_WATCH_H

#include "pin_set.h"

typedef enum { WATCH_RESTLESS, WATCH_RESTING, WATCH_AWAY } watch_phase;

typedef struct {
    watch_phase phase;
    bool high;
    bool rests_high;
    uint8_t flips;  // since it last rested
    uint16_t still; // samples at this level
} watched_pin;

// Starts as all zeros.
typedef struct {
    watched_pin each[FINDER_PINS];
} finder_watch;

// Takes a sample, and returns the pins on which a press has just ended.
pin_set watch_sample(finder_watch *watch, pin_set high);

// Whether none of these pins has changed lately.
bool watch_all_still(const finder_watch *watch, pin_set pins);

#endif
