// Beginning the wait, showing it, and ending it.
#include "simon/parts/prop/tries.h"
#include "simon/toy/signals.h"

enum { BLINK_MS = 500 };

static bool are_used_up(const simon_code *code)
{
    return code->puzzle->tries != 0 && code->wrong_tries >= code->puzzle->tries;
}

static uint8_t lights_of(const simon_tries *tries, uint8_t colours)
{
    uint16_t whole = tries->code->puzzle->wait_s;
    uint16_t lit =
        (uint16_t)((simon_tries_seconds_left(tries) * (unsigned)colours + whole - 1U) / whole);
    return tries->blinks_left % 2 == 0 ? simon_all_of((uint8_t)(lit < colours ? lit : colours)) : 0;
}

static void show_wait(const simon_tries *tries, simon_toy *toy)
{
    if (toy->rests != SIMON_REST_WAITING) {
        return; // it is dark for another reason too
    }
    if (toy->buttons.pressed != 0) {
        simon_signal_forgetting(&toy->signaller); // which a prop with no LEDs has too
    } else if (!toy->signaller.playing) {
        simon_signaller_hold(&toy->signaller, lights_of(tries, toy->signaller.colours),
                             SIMON_SILENCE);
    }
}

static simon_timer step(simon_part *part, simon_toy *toy)
{
    simon_tries *tries = (simon_tries *)part;
    simon_code *code = tries->code;
    bool waits = tries->blinks_left > 0;
    // The wait follows the failure signal, unless more presses keep that going.
    bool has_failed =
        toy->activity != SIMON_IN_VERDICT || (code->phase == SIMON_CODE_FAILURE && code->hasty);
    if (!waits && are_used_up(code) && has_failed) {
        tries->blinks_left = (uint16_t)(2 * code->puzzle->wait_s);
        tries->until_blink = BLINK_MS;
        simon_set_rest(toy, SIMON_REST_WAITING, true);
        simon_events_add(&toy->events, SIMON_EVENT_WAIT);
        simon_ask(toy, SIMON_DO_IDLE);
    } else if (simon_timer_run(&tries->until_blink, toy->elapsed)) {
        tries->until_blink = BLINK_MS;
        if (--tries->blinks_left == 0) {
            code->wrong_tries = 0;
        }
    }
    if (waits && !are_used_up(code)) {
        tries->blinks_left = 0;
        tries->until_blink = SIMON_STOPPED;
        simon_set_rest(toy, SIMON_REST_WAITING, false);
        if (toy->activity == SIMON_RESTING) {
            simon_ask(toy, SIMON_DO_IDLE);
        }
    } else if (tries->blinks_left > 0) {
        show_wait(tries, toy);
    }
    return tries->until_blink;
}

void simon_tries_attach(simon_tries *tries, simon_toy *toy, simon_code *code)
{
    tries->code = code;
    simon_attach_last(toy, &tries->part, step, NULL);
}
