// Between games: a replay, or counting out a number until the lights go dark.
#ifndef SIMON_IDLE_H
#define SIMON_IDLE_H

#include "simon/base/action.h"
#include "simon/base/events.h"
#include "simon/output/signaller.h"

typedef enum SIMON_SMALL { SIMON_IDLE_REPLAY, SIMON_IDLE_TENS, SIMON_IDLE_UNITS } simon_idle_part;

typedef struct {
    simon_idle_part playing;
    uint8_t number;
    bool just_begun; // counting
    simon_timer until_dark;
} simon_idle;

// Counts out `number` over and over; 0 gives a slow blink.
void simon_idle_count(simon_idle *idle, simon_signaller *signaller, uint8_t number);

// Shows a sequence that is not empty, once.
void simon_idle_replay(simon_idle *idle, simon_signaller *signaller,
                       const simon_sequence *sequence);

simon_action simon_idle_update(simon_idle *idle, simon_signaller *signaller, uint16_t elapsed);

void simon_idle_take_events(simon_idle *idle, simon_events *events);

#endif
