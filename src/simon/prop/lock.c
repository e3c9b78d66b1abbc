// Timing the win pin.
#include "simon/prop/lock.h"

// A button that is down for longer has jammed, and must not open the lock whenever it comes free.
enum { LONGEST_DOUBT_MS = 10000 };

void simon_lock_earn(simon_lock *lock, const simon_circuit *circuit, uint8_t button)
{
    if (lock->state == SIMON_LOCK_SHUT) {
        *lock = (simon_lock){SIMON_LOCK_EARNED, circuit->way, button, LONGEST_DOUBT_MS};
    }
}

void simon_lock_update(simon_lock *lock, const simon_circuit *circuit, uint16_t open_ms,
                       uint16_t elapsed)
{
    bool misread = lock->state == SIMON_LOCK_EARNED && circuit->way != lock->way;
    if (simon_timer_run(&lock->until_shut, elapsed) || misread) {
        *lock = (simon_lock){0};
    } else if (lock->state == SIMON_LOCK_EARNED &&
               !(simon_circuit_presses_in_doubt(circuit) & lock->button)) {
        lock->state = SIMON_LOCK_OPEN;
        lock->until_shut = open_ms;
    }
}
