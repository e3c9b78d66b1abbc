// The notes as they were at the latest questions, so that answers can be taken back.
#ifndef FINDER_TRAIL_H
#define FINDER_TRAIL_H

#include "notes.h"

enum { TRAIL_LENGTH = 24 }; // most runs have fewer questions, and these take most of the RAM

// Starts as all zeros.
typedef struct {
    uint8_t count;
    finder_notes kept[TRAIL_LENGTH];
} finder_trail;

// When it is full, the oldest is dropped.
void trail_keep(finder_trail *trail, const finder_notes *notes);

void trail_forget(finder_trail *trail);

// False if there is nothing to go back to.
bool trail_go_back(finder_trail *trail, finder_notes *notes);

#endif
