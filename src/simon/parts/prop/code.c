// Taking a code, and giving the verdict.
#include "simon/parts/prop/code.h"
#include "simon/toy/signals.h"

enum { FORGET_MS = 10000, HASTY_FORGET_MS = 2500 };

static void await(simon_code *code, simon_toy *toy)
{
    code->phase = SIMON_CODE_ENTERING;
    code->stage = simon_puzzle_stage(code->puzzle, code->stage_number);
    code->entered = 0;
    code->differences = 0;
    simon_take_over(toy, SIMON_AWAITING_CODE);
}

static void begin_verdict(simon_code *code, simon_toy *toy, simon_code_phase phase)
{
    simon_take_over(toy, SIMON_IN_VERDICT);
    code->phase = phase;
    code->until_forgotten = SIMON_STOPPED;
    code->hasty = false;
}

void simon_code_win(simon_code *code, simon_toy *toy)
{
    begin_verdict(code, toy, SIMON_CODE_WINNING_PRESS);
    code->stage_number = 0;
    code->differences = 0;
    code->wrong_tries = 0;
    toy->events.score = code->puzzle->steps.length;
    simon_events_add(&toy->events, SIMON_EVENT_WIN);
}

// The next stage is listened for at once, so that no quick press is lost to the signal.
static void clear_stage(simon_code *code, simon_toy *toy)
{
    bool is_last = code->stage.first + code->stage.length == code->puzzle->steps.length;
    toy->events.level = ++code->stage_number;
    if (!is_last || code->stage.first > 0) {
        simon_events_add(&toy->events, SIMON_EVENT_STAGE_CLEARED);
    }
    if (is_last) {
        simon_code_win(code, toy);
        return;
    }
    toy->events.score = code->stage.length;
    code->hasty = false; // the wrong tries stand, or an easy stage would wipe those of a hard one
    await(code, toy);
    code->phase = SIMON_CODE_STAGE_PRESS;
}

static void count_press(simon_code *code, simon_toy *toy, uint8_t colour)
{
    // With no branch, a right press takes as many cycles as a wrong one.
    uint8_t index = (uint8_t)(code->stage.first + code->entered++);
    code->differences |= (uint8_t)(colour ^ simon_puzzle_colour(code->puzzle, index));
    if (code->entered < code->stage.length) {
        simon_take_over(toy, SIMON_IN_CODE);
        code->until_forgotten = code->hasty ? HASTY_FORGET_MS : FORGET_MS;
    } else if (code->differences == 0) {
        clear_stage(code, toy);
    } else {
        begin_verdict(code, toy, SIMON_CODE_WRONG_PRESS);
        toy->events.score = 0;
        if (code->wrong_tries < UINT8_MAX) {
            code->wrong_tries++; // already, or a player could cut the power before it counted
        }
    }
}

static void press(simon_code *code, simon_toy *toy, uint8_t colour)
{
    simon_signal_press(&toy->signaller, colour);
    code->phase = SIMON_CODE_ENTERING;
    if (code->entered == 0) {
        simon_events_add(&toy->events, SIMON_EVENT_GAME_BEGUN);
    }
    if (!code->puzzle->rolling) {
        count_press(code, toy, colour);
        return;
    }
    if (code->entered < code->stage.length) {
        code->entered++;
    }
    if (code->judge->clears(code->judge, code, colour)) {
        clear_stage(code, toy);
    }
}

static void after_signal(simon_code *code, simon_toy *toy)
{
    switch (code->phase) {
    case SIMON_CODE_ENTERING:
        break;
    case SIMON_CODE_STAGE_PRESS:
        code->phase = SIMON_CODE_ENTERING;
        simon_signal_celebration(&toy->signaller);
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

static simon_timer step(simon_part *part, simon_toy *toy)
{
    simon_code *code = (simon_code *)part;
    if (simon_timer_run(&code->until_forgotten, toy->elapsed)) {
        forget(code, toy);
    }
    if (toy->activity >= SIMON_AWAITING_CODE && !toy->signaller.playing) {
        after_signal(code, toy);
    }
    // A button that is down at power-on was not pressed.
    uint8_t pressed =
        simon_events_have(&toy->events, SIMON_EVENT_STARTED) ? 0 : toy->buttons.pressed;
    if (pressed != 0 && toy->activity == SIMON_IN_VERDICT && code->differences != 0) {
        press_too_soon(code, toy);
    }
    for (uint8_t colour = 0; pressed != 0 && simon_code_is_listening(toy);
         colour++, pressed >>= 1) {
        if (pressed & 1) {
            press(code, toy, colour);
        }
    }
    return code->until_forgotten;
}

static void serve(simon_part *part, simon_toy *toy, simon_request *request)
{
    simon_code *code = (simon_code *)part;
    if (request->action == SIMON_DO_START) {
        code->wrong_tries = 0;
    }
    if (request->action == SIMON_DO_START || request->action == SIMON_DO_NEW_GAME) {
        code->stage_number = 0;
    }
    bool verdict_due = toy->activity == SIMON_IN_VERDICT && code->phase == SIMON_CODE_WRONG_PRESS;
    bool misread =
        request->action == SIMON_DO_FORGET_PRESSES && (simon_code_is_listening(toy) || verdict_due);
    if (misread || (request->action >= SIMON_DO_IDLE && code->puzzle->is_code && toy->rests == 0)) {
        code->until_forgotten = SIMON_STOPPED;
        code->hasty = false;
        await(code, toy);
    }
}

uint8_t simon_code_steps_right(const simon_code *code)
{
    if (code->puzzle->rolling) {
        return code->judge->steps_right(code->judge, code);
    }
    return code->differences == 0 ? code->entered : 0;
}

uint8_t simon_code_due(const simon_code *code, const simon_toy *toy)
{
    uint8_t index = (uint8_t)(code->stage.first + simon_code_steps_right(code));
    return simon_code_is_listening(toy) ? simon_puzzle_colour(code->puzzle, index) : SIMON_ANSWERED;
}

void simon_code_make_way(simon_code *code, simon_toy *toy)
{
    if (toy->activity == SIMON_IN_VERDICT
            ? code->phase == SIMON_CODE_FAILURE
            : toy->activity == SIMON_IN_CODE && code->differences != 0) {
        await(code, toy);
    }
    if (simon_code_is_listening(toy)) {
        code->phase = SIMON_CODE_ENTERING;
        code->hasty = false;
        code->until_forgotten = FORGET_MS;
    }
}

void simon_code_attach(simon_code *code, simon_toy *toy, const simon_puzzle *puzzle)
{
    code->puzzle = puzzle;
    simon_attach(toy, &code->part, step, serve);
}
