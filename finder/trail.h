// The notes as they were at the latest questions, so that answers can be taken back.
#ifndef FINDER_TRAIL_H
#define FINDER_TRAIL_H

#include "notes.h"

enum { TRAIL_LENGTH = 24 }; // most runs have fewer questions, and these take most of the RAM

// What steps 2 and 3 can change. Whole notes would not fit the RAM.
typedef struct {
    finder_stage stage;
    led_scan scan;
    buzzer_search search;
    uint8_t leds[FINDER_MOST_COLOURS];
    bool leds_on_low, leds_off_driven;
    uint8_t buzzer, buzzer_second, sound;
} trail_mark;

// Starts as all zeros.
typedef struct {
    uint8_t count;
    trail_mark kept[TRAIL_LENGTH];
} finder_trail;

// When it is full, the oldest is dropped.
void trail_keep(finder_trail *trail, const finder_notes *notes);

void trail_forget(finder_trail *trail);

// False if there is nothing to go back to. The buttons stay, so forget the trail when they change.
bool trail_go_back(finder_trail *trail, finder_notes *notes);

#endif
