// Taking a code, and giving the verdict.
#include "simon/parts/prop/code.h"
#include "simon/toy/signals.h"

enum { FORGET_MS = 10000, HASTY_FORGET_MS = 2500 };

static void await(simon_code *code, simon_toy *toy)
{
    code->phase = SIMON_CODE_ENTERING;
    code->entered = 0;
    code->differences = 0;
    simon_take_over(toy, SIMON_AWAITING_CODE);
}

static void press(simon_code *code, simon_toy *toy, uint8_t colour)
{
    const simon_sequence *steps = &code->puzzle->steps;
    simon_signal_press(&toy->signaller, colour);
    if (code->entered == 0) {
        simon_events_add(&toy->events, SIMON_EVENT_GAME_BEGUN);
    }
    // With no branch, a right press takes as many cycles as a wrong one.
    code->differences |= (uint8_t)(colour ^ simon_sequence_step(steps, code->entered++));
    if (code->entered < steps->length) {
        simon_take_over(toy, SIMON_IN_CODE);
        code->until_forgotten = code->hasty ? HASTY_FORGET_MS : FORGET_MS;
        return;
    }
    simon_take_over(toy, SIMON_IN_VERDICT);
    code->until_forgotten = SIMON_STOPPED;
    code->hasty = false;
    code->phase = code->differences != 0 ? SIMON_CODE_WRONG_PRESS : SIMON_CODE_WINNING_PRESS;
    toy->events.score = code->differences != 0 ? 0 : steps->length;
    if (code->differences == 0) {
        simon_events_add(&toy->events, SIMON_EVENT_WIN);
    }
}

static void after_signal(simon_code *code, simon_toy *toy)
{
    switch (code->phase) {
    case SIMON_CODE_ENTERING:
        break;
    case SIMON_CODE_WRONG_PRESS:
        code->phase = SIMON_CODE_FAILURE;
        simon_events_add(&toy->events, SIMON_EVENT_GAME_OVER | SIMON_EVENT_WRONG_CODE);
        simon_signal_failure(&toy->signaller, SIMON_ALL_COLOURS, true);
        break;
    case SIMON_CODE_FAILURE:
        await(code, toy);
        break;
    case SIMON_CODE_WINNING_PRESS:
        code->phase = SIMON_CODE_WIN_OPENING;
        simon_signal_win_opening(&toy->signaller, SIMON_OWN_LED, toy->signaller.colour);
        break;
    case SIMON_CODE_WIN_OPENING:
        code->phase = SIMON_CODE_WIN_REST;
        simon_signal_win_rest(&toy->signaller);
        break;
    case SIMON_CODE_WIN_REST:
        simon_ask(toy, SIMON_DO_IDLE); // which comes back here, unless the toy rests
        break;
    }
}

// The failure signal starts again until the player pauses, or else the rest of a hasty retry would
// be the start of the next entry, and shift every one after it.
static void press_too_soon(simon_code *code, simon_toy *toy)
{
    code->hasty = true;
    code->until_forgotten = HASTY_FORGET_MS;
    if (code->phase == SIMON_CODE_FAILURE) {
        simon_signal_failure(&toy->signaller, SIMON_ALL_COLOURS, true);
    }
}

static void forget(simon_code *code, simon_toy *toy)
{
    code->hasty = false;
    if (toy->activity == SIMON_IN_CODE) {
        await(code, toy);
        simon_signal_forgetting(&toy->signaller);
        simon_events_add(&toy->events, SIMON_EVENT_CODE_FORGOTTEN);
    }
}

static bool is_listening(const simon_toy *toy)
{
    return toy->activity == SIMON_AWAITING_CODE || toy->activity == SIMON_IN_CODE;
}

static simon_timer step(simon_part *part, simon_toy *toy)
{
    simon_code *code = (simon_code *)part;
    if (simon_timer_run(&code->until_forgotten, toy->elapsed)) {
        forget(code, toy);
    }
    if (toy->activity == SIMON_IN_VERDICT && !toy->signaller.playing) {
        after_signal(code, toy);
    }
    // A button that is down at power-on was not pressed.
    uint8_t pressed =
        simon_events_have(&toy->events, SIMON_EVENT_STARTED) ? 0 : toy->buttons.pressed;
    if (pressed != 0 && toy->activity == SIMON_IN_VERDICT && code->differences != 0) {
        press_too_soon(code, toy);
    }
    for (uint8_t colour = 0; pressed != 0 && is_listening(toy); colour++, pressed >>= 1) {
        if (pressed & 1) {
            press(code, toy, colour);
        }
    }
    return code->until_forgotten;
}

static void serve(simon_part *part, simon_toy *toy, simon_request *request)
{
    simon_code *code = (simon_code *)part;
    bool verdict_due = toy->activity == SIMON_IN_VERDICT && code->phase == SIMON_CODE_WRONG_PRESS;
    bool misread = request->action == SIMON_DO_FORGET_PRESSES && (is_listening(toy) || verdict_due);
    if (misread || (request->action >= SIMON_DO_IDLE && code->puzzle->is_code && toy->rests == 0)) {
        code->until_forgotten = SIMON_STOPPED;
        code->hasty = false;
        await(code, toy);
    }
}

uint8_t simon_code_due(const simon_code *code, const simon_toy *toy)
{
    if (!is_listening(toy)) {
        return SIMON_ANSWERED;
    }
    return simon_sequence_step(&code->puzzle->steps, code->differences == 0 ? code->entered : 0);
}

void simon_code_attach(simon_code *code, simon_toy *toy, const simon_puzzle *puzzle)
{
    code->puzzle = puzzle;
    simon_attach(toy, &code->part, step, serve);
}
