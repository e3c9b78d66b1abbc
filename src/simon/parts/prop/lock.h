// The lock: a win opens it, and the toy then rests until it is shut again.
#ifndef SIMON_LOCK_H
#define SIMON_LOCK_H

#include "simon/toy/toy.h"

typedef enum SIMON_SMALL {
    SIMON_LOCK_SHUT,
    SIMON_LOCK_EARNED, // by a press that is not yet beyond doubt
    SIMON_LOCK_SAVING, // the win, so that a power cut cannot undo an opening
    SIMON_LOCK_OPEN,   // the port makes the win pin active
    SIMON_LOCK_SPENT,  // its time is up, and yet it stays solved
} simon_lock_state;

typedef struct {
    simon_part part;
    uint16_t open_ms;   // 0 is until the toy starts afresh
    bool stays_solved;  // after a timed opening too, until the toy starts afresh
    bool is_remembered; // by a part that opens it once the win is saved
    simon_lock_state state;
    uint8_t button; // that won, as a set
    simon_timer until_shut;
} simon_lock;

void simon_lock_attach(simon_lock *lock, simon_toy *toy, uint16_t open_ms);

void simon_lock_open(simon_lock *lock);

static inline bool simon_lock_is_solved(const simon_lock *lock)
{
    return lock->state > SIMON_LOCK_EARNED;
}

// After a power cut. A timed opening is not repeated.
static inline void simon_lock_resume_solved(simon_lock *lock, simon_toy *toy)
{
    simon_set_rest(toy, SIMON_REST_SOLVED, true);
    lock->state = lock->open_ms == 0   ? SIMON_LOCK_OPEN
                  : lock->stays_solved ? SIMON_LOCK_SPENT
                                       : SIMON_LOCK_SHUT;
}

#endif
