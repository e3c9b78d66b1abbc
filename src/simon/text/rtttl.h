// Reads a tune in RTTTL, such as "win:d=8,o=5,b=120:e,g,4c6". docs/own-game.md has the form.
#ifndef SIMON_RTTTL_H
#define SIMON_RTTTL_H

#include "simon/base/enums.h"
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    const char *text; // or NULL for no tune
    bool in_flash;
} simon_tune;

typedef struct {
    simon_tune rest;
    uint16_t length; // of a note that gives none: 4 is a quarter note
    uint16_t octave; // likewise
    uint16_t tempo;  // quarter notes a minute
} simon_rtttl;

typedef struct {
    uint16_t hz; // 0 is a rest
    uint16_t ms; // at least 1
} simon_note;

// The place of a tune's first fault, counted in characters from 1; or 0 if it has none.
uint16_t simon_rtttl_fault(simon_tune tune);

// These two are for a tune with no fault. The second is false at its end.
void simon_rtttl_open(simon_rtttl *reader, simon_tune tune);
bool simon_rtttl_next(simon_rtttl *reader, simon_note *note);

#endif
