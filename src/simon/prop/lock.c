// Timing the win pin.
#include "simon/prop/lock.h"

void simon_lock_update(simon_lock *lock, const simon_circuit *circuit, bool won, uint16_t open_ms,
                       uint16_t elapsed)
{
    if (won && lock->state == SIMON_LOCK_SHUT) {
        lock->state = SIMON_LOCK_EARNED;
        lock->way = circuit->way;
    }
    if (lock->state == SIMON_LOCK_OPEN) {
        if (simon_timer_run(&lock->until_shut, elapsed)) {
            lock->state = SIMON_LOCK_SHUT;
        }
    } else if (lock->state == SIMON_LOCK_EARNED && !simon_circuit_press_in_doubt(circuit)) {
        *lock = circuit->way == lock->way ? (simon_lock){SIMON_LOCK_OPEN, lock->way, open_ms}
                                          : (simon_lock){0};
    }
}
