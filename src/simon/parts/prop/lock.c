// Earning, opening and shutting.
#include "simon/parts/prop/lock.h"

// A button that is down for longer has jammed, and must not open the lock whenever it comes free.
enum { LONGEST_DOUBT_MS = 10000 };

static void enter(simon_lock *lock, simon_lock_state state, simon_timer until_shut)
{
    lock->state = state;
    lock->until_shut = until_shut;
}

// In a party game the players choose the steps, or can win by another's mistake. A sketch's rule
// can win with nobody there, if no round of it asks for a press.
static bool is_won(const simon_toy *toy)
{
    return simon_events_have(&toy->events, SIMON_EVENT_WIN) &&
           (toy->activity != SIMON_IN_GAME ||
            (simon_settings_for_one_player(&toy->settings) && toy->game.attended));
}

void simon_lock_open(simon_lock *lock)
{
    enter(lock, SIMON_LOCK_OPEN, lock->open_ms);
}

static simon_timer step(simon_part *part, simon_toy *toy)
{
    simon_lock *lock = (simon_lock *)part;
    if (simon_timer_run(&lock->until_shut, toy->elapsed)) {
        lock->state = lock->state == SIMON_LOCK_OPEN && lock->stays_solved ? SIMON_LOCK_SPENT
                                                                           : SIMON_LOCK_SHUT;
    }
    if (is_won(toy)) {
        simon_set_rest(toy, SIMON_REST_SOLVED, true);
        lock->button = toy->buttons.pressed;
        enter(lock, SIMON_LOCK_EARNED, LONGEST_DOUBT_MS);
    }
    if (lock->state == SIMON_LOCK_EARNED && !(toy->presses_in_doubt & lock->button)) {
        enter(lock, SIMON_LOCK_SAVING, SIMON_STOPPED);
        if (!lock->is_remembered) {
            simon_lock_open(lock);
        }
    } else if (lock->state == SIMON_LOCK_SHUT && (toy->rests & SIMON_REST_SOLVED) &&
               toy->activity == SIMON_RESTING) {
        simon_set_rest(toy, SIMON_REST_SOLVED, false);
        simon_ask(toy, SIMON_DO_IDLE);
    }
    return lock->until_shut;
}

// Starting afresh shuts it at once. So does a winning press that was misread.
static void serve(simon_part *part, simon_toy *toy, simon_request *request)
{
    simon_lock *lock = (simon_lock *)part;
    if (!(toy->rests & SIMON_REST_SOLVED) ||
        (request->action == SIMON_DO_FORGET_PRESSES && lock->state == SIMON_LOCK_EARNED)) {
        enter(lock, SIMON_LOCK_SHUT, SIMON_STOPPED);
    }
}

void simon_lock_attach(simon_lock *lock, simon_toy *toy, uint16_t open_ms)
{
    lock->open_ms = open_ms;
    simon_attach_last(toy, &lock->part, step, serve);
}
