// Makes the players wait after too many wrong codes. The lights blink, and go out one by one as the
// time runs down.
#ifndef SIMON_TRIES_H
#define SIMON_TRIES_H

#include "simon/parts/prop/code.h"

typedef struct {
    simon_part part;
    simon_code *code;
    uint16_t blinks_left; // two a second; 0 unless the players are waiting
    simon_timer until_blink;
} simon_tries;

// It does nothing while the code's puzzle has no limit.
void simon_tries_attach(simon_tries *tries, simon_toy *toy, simon_code *code);

static inline uint16_t simon_tries_seconds_left(const simon_tries *tries)
{
    return (uint16_t)((tries->blinks_left + 1U) / 2);
}

#endif
