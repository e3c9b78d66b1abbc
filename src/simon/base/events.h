// What happened in one step, for the parts and the port to follow.
#ifndef SIMON_EVENTS_H
#define SIMON_EVENTS_H

#include "simon/base/enums.h"
#include <stdbool.h>
#include <stdint.h>

typedef enum SIMON_SMALL {
    SIMON_EVENT_CLEARED = 1 << 0,   // a round
    SIMON_EVENT_OUT = 1 << 1,       // of a knockout
    SIMON_EVENT_GAME_OVER = 1 << 2, // lost
    SIMON_EVENT_WIN = 1 << 3,
    SIMON_EVENT_GAME_BEGUN = 1 << 4, // or a code's first press. Only the port sees it in time.
    SIMON_EVENT_IDLE = 1 << 5,
    SIMON_EVENT_STARTED = 1 << 6,      // once, after power-on
    SIMON_EVENT_RECORD = 1 << 7,       // comes with the game over or the win
    SIMON_EVENT_CHECK_PROMPT = 1 << 8, // the wiring check has something to tell the builder
    SIMON_EVENT_WRONG_CODE = 1 << 9,   // comes with the game over
    SIMON_EVENT_CODE_FORGOTTEN = 1 << 10,
    SIMON_EVENT_ARMED = 1 << 11,
    SIMON_EVENT_DISARMED = 1 << 12,
    SIMON_EVENT_STAGE_CLEARED = 1 << 13, // of a code that has several
    SIMON_EVENT_WAIT = 1 << 14,          // after too many wrong codes
} simon_event;

// The details stand even if another game has begun since.
typedef struct {
    uint16_t happened; // a set of simon_event
    uint8_t level;     // the length that was cleared or failed, or the stage from 1
    uint8_t score;
} simon_events;

static inline void simon_events_add(simon_events *events, simon_event event)
{
    events->happened |= (uint16_t)event;
}

static inline bool simon_events_have(const simon_events *events, simon_event event)
{
    return (events->happened & (uint16_t)event) != 0;
}

#endif
