// Between games: counting out a number until the lights go dark.
#ifndef SIMON_IDLE_H
#define SIMON_IDLE_H

#include "simon/toy/signaller.h"

typedef struct {
    uint8_t number;
    simon_timer until_dark;
} simon_idle;

// Counts out `number` over and over; 0 gives a slow blink.
void simon_idle_count(simon_idle *idle, simon_signaller *signaller, uint8_t number);

void simon_idle_update(simon_idle *idle, simon_signaller *signaller, uint16_t elapsed);

#endif
