// The win pin, which opens a lock.
#ifndef SIMON_LOCK_H
#define SIMON_LOCK_H

#include "simon/input/circuit.h"

typedef enum SIMON_SMALL {
    SIMON_LOCK_SHUT,
    SIMON_LOCK_EARNED, // by a press that is not yet beyond doubt
    SIMON_LOCK_OPEN,
} simon_lock_state;

// All zeros is shut.
typedef struct {
    simon_lock_state state;
    simon_way way;  // that the buttons were taken to be wired at the win
    uint8_t button; // that won, as a set
    simon_timer until_shut;
} simon_lock;

// A win counts only while it is shut, so none can make a pulse longer.
void simon_lock_earn(simon_lock *lock, const simon_circuit *circuit, uint8_t button);

// Opens it for `open_ms`, or with 0 for good, once the winning press is beyond doubt.
void simon_lock_update(simon_lock *lock, const simon_circuit *circuit, uint16_t open_ms,
                       uint16_t elapsed);

#endif
