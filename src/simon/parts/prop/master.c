// Looking at a prop, solving it, hinting, and changing its code.
#include "simon/parts/prop/master.h"
#include "simon/base/rom.h"
#include "simon/toy/signals.h"
#include <string.h>

static void look_at_code(simon_room *room, const simon_master *master, const simon_toy *toy)
{
    const simon_code *code = master->code;
    while (simon_puzzle_stage(master->puzzle, room->stages).length > 0) {
        room->stages++;
    }
    room->stage = room->solved ? room->stages : (uint8_t)(code->stage_number + 1);
    room->steps = simon_puzzle_stage(master->puzzle, (uint8_t)(room->stage - 1)).length;
    if (simon_code_is_listening(toy)) {
        room->right = simon_code_steps_right(code);
        room->presses = master->puzzle->rolling ? room->right : code->entered;
    }
}

static void look_at_game(simon_room *room, const simon_master *master, const simon_toy *toy)
{
    uint8_t given = master->puzzle->steps.length;
    room->stages = given > 0 ? given : toy->settings.length;
    room->stage = room->solved                     ? room->stages
                  : toy->activity == SIMON_IN_GAME ? toy->game.round.sequence.length
                                                   : 0;
    room->steps = room->stage;
    room->presses = room->right = simon_is_in_turn(toy) ? toy->game.round.presses : 0;
}

simon_room simon_master_look(const simon_master *master, const simon_toy *toy)
{
    simon_room room = {.armed = !(toy->rests & SIMON_REST_DISARMED),
                       .solved = simon_lock_is_solved(master->lock),
                       .open = master->lock->state == SIMON_LOCK_OPEN,
                       .wrong_tries = master->code->wrong_tries,
                       .tries = master->puzzle->tries,
                       .wait_s = simon_tries_seconds_left(master->tries)};
    if (master->puzzle->is_code) {
        look_at_code(&room, master, toy);
    } else {
        look_at_game(&room, master, toy);
    }
    return room;
}

const char *simon_master_solve(simon_master *master, const simon_toy *toy)
{
    if (toy->rests & SIMON_REST_DISARMED) {
        return SIMON_TEXT("not while it is disarmed");
    }
    simon_lock_state lock = master->lock->state;
    if (lock == SIMON_LOCK_SAVING || lock == SIMON_LOCK_OPEN) {
        return SIMON_TEXT("it is open already"); // and a pulse must not be made longer
    }
    master->solve_due = true;
    return NULL;
}

const char *simon_master_hint(const simon_master *master, simon_toy *toy)
{
    uint8_t due = SIMON_ANSWERED;
    if (simon_is_in_turn(toy)) {
        due = toy->game.round.due;
        simon_game_renew_limit(&toy->game);
    } else if (master->puzzle->is_code) {
        simon_code_make_way(master->code, toy);
        due = simon_code_due(master->code, toy);
    }
    if (due >= SIMON_MOST_COLOURS) {
        return SIMON_TEXT("no step is due");
    }
    simon_signal_hint(&toy->signaller, due);
    return NULL;
}

typedef enum SIMON_SMALL { BAD_CODE, SAME_CODE, NEW_CODE } reading;

// Not inlined, or the stack would hold these steps all through each request.
__attribute__((noinline)) static reading read_code(simon_puzzle *puzzle, const char *text,
                                                   uint8_t colours)
{
    simon_sequence steps = {0};
    if (simon_steps_read(&steps, text, colours) == 0 || steps.length == 0 ||
        steps.length > SIMON_LONGEST_KEPT_CODE) {
        return BAD_CODE;
    }
    bool is_same = memcmp(&steps, &puzzle->steps, sizeof steps) == 0;
    puzzle->steps = steps;
    return is_same ? SAME_CODE : NEW_CODE;
}

const char *simon_master_set_code(const simon_master *master, simon_toy *toy, const char *text)
{
    if (!master->puzzle->is_code) {
        return SIMON_TEXT("this prop has no code");
    }
    reading code = read_code(master->puzzle, text, toy->signaller.colours);
    if (code == BAD_CODE) {
        return SIMON_TEXT("code takes 1 to 24 buttons, in up to 4 stages, as in 113/2413");
    }
    if (code == NEW_CODE) {
        simon_ask(toy, SIMON_DO_NEW_GAME);
    }
    if (master->memory) {
        simon_memory_keep_code(master->memory);
    }
    return NULL;
}

// A win has to come in a step, for the other parts to hear of it.
static simon_timer step(simon_part *part, simon_toy *toy)
{
    simon_master *master = (simon_master *)part;
    if (master->solve_due && !simon_master_solve(master, toy)) {
        simon_signaller_stop(&toy->signaller);
        simon_code_win(master->code, toy);
    }
    bool has_acted = master->solve_due;
    master->solve_due = false;
    return has_acted ? SIMON_AT_ONCE : SIMON_STOPPED;
}

static void serve(simon_part *part, simon_toy *toy, simon_request *request)
{
    (void)toy;
    if (request->action == SIMON_DO_START) {
        ((simon_master *)part)->solve_due = false;
    }
}

void simon_master_attach(simon_master *master, simon_toy *toy)
{
    simon_attach(toy, &master->part, step, serve);
}
