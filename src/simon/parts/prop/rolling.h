// Judges a rolling code: a stage is cleared as soon as the latest presses are its steps.
#ifndef SIMON_ROLLING_H
#define SIMON_ROLLING_H

#include "simon/parts/prop/code.h"

typedef struct {
    simon_judge judge;
    uint8_t next;                         // place in `latest`
    uint8_t latest[SIMON_MAX_LENGTH / 2]; // a ring of presses
} simon_rolling;

void simon_rolling_attach(simon_rolling *rolling, simon_code *code);

#endif
