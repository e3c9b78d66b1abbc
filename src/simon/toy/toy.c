// The dispatcher. It hands time and presses to the game, to idle and to each part, and carries out
// what they ask for.
#include "simon/toy/toy.h"
#include "simon/toy/signals.h"
#include <stddef.h>

// --- Parts

static void attach_at(simon_part **place, simon_part *part, simon_part_step *step,
                      simon_part_serve *serve)
{
    if (!part->step && !part->serve) {
        *part = (simon_part){step, serve, *place};
        *place = part;
    }
}

void simon_attach(simon_toy *toy, simon_part *part, simon_part_step *step, simon_part_serve *serve)
{
    attach_at(&toy->parts, part, step, serve);
}

void simon_attach_last(simon_toy *toy, simon_part *part, simon_part_step *step,
                       simon_part_serve *serve)
{
    simon_part **place = &toy->parts;
    while (*place) {
        place = &(*place)->next;
    }
    attach_at(place, part, step, serve);
}

// --- Requests

void simon_offer(simon_toy *toy, simon_request *request)
{
    for (simon_part *part = toy->parts; part; part = part->next) {
        if (part->serve) {
            part->serve(part, toy, request);
        }
    }
}

// True if the toy is still free afterwards.
static bool offer_lights(simon_toy *toy, simon_request *request)
{
    toy->activity = SIMON_RESTING;
    simon_offer(toy, request);
    return toy->activity == SIMON_RESTING && toy->rests == 0;
}

void simon_ask(simon_toy *toy, simon_action action)
{
    simon_request request = {action, .value = toy->game.last_score};
    if (action <= SIMON_DO_FORGET_PRESSES) {
        simon_offer(toy, &request);
        return;
    }
    simon_style_choose(&toy->signaller.style, toy->settings.style, toy->own_style);
    if (action != SIMON_DO_GAME_BY_PRESS) {
        simon_signaller_stop(&toy->signaller);
    }
    if (action == SIMON_DO_START) {
        if (toy->activity <= SIMON_HELD_BACK) {
            simon_events_add(&toy->events, SIMON_EVENT_STARTED);
        }
        simon_game_forget(&toy->game);
        simon_set_rest(toy, SIMON_REST_SOLVED | SIMON_REST_WAITING, false);
    }
    if (action < SIMON_DO_IDLE) {
        if (!offer_lights(toy, &request)) {
            return;
        }
        request.action = SIMON_DO_IDLE;
    }
    bool is_free = offer_lights(toy, &request);
    if (action == SIMON_DO_START && toy->rests == 0 && SIMON_STYLE(&toy->signaller, greets)) {
        simon_signal_greeting(&toy->signaller);
    }
    if (is_free && request.action == SIMON_DO_IDLE) {
        toy->activity = SIMON_IN_IDLE;
        simon_events_add(&toy->events, SIMON_EVENT_IDLE);
        simon_idle_count(&toy->idle, &toy->signaller, (uint8_t)request.value);
    } else if (is_free) {
        toy->activity = SIMON_IN_GAME;
        simon_game_begin(&toy->game, &toy->settings, toy->signaller.colours);
    }
}

void simon_choose(simon_toy *toy, simon_setting setting, uint16_t value)
{
    simon_settings_put(&toy->settings, setting, value);
    simon_offer(toy, &(simon_request){SIMON_DO_KEEP_SETTING, setting, .value = value});
    simon_ask(toy, SIMON_DO_NEW_GAME);
}

void simon_restyle(simon_toy *toy)
{
    const simon_style *before = toy->signaller.style.at;
    simon_style_choose(&toy->signaller.style, toy->settings.style, toy->own_style);
    simon_signal_refit(&toy->signaller);
    simon_game_restyle(&toy->game, &toy->signaller, toy->signaller.style.at != before);
}

void simon_play_by_press(simon_toy *toy)
{
    simon_signal_press(&toy->signaller, simon_first_of(toy->buttons.pressed));
    simon_ask(toy, SIMON_DO_GAME_BY_PRESS);
}

// --- One step

static void pass_time(simon_toy *toy, uint16_t elapsed)
{
    if (toy->activity == SIMON_STARTING) {
        simon_ask(toy, SIMON_DO_START);
    } else if (toy->activity == SIMON_IN_IDLE) {
        simon_idle_update(&toy->idle, &toy->signaller, elapsed);
    } else if (toy->activity == SIMON_IN_GAME &&
               simon_game_update(&toy->game, &toy->signaller, &toy->events, elapsed,
                                 toy->buttons.down)) {
        bool restarts =
            SIMON_STYLE(&toy->signaller, restarts) && toy->game.attended && !toy->never_restarts;
        simon_ask(toy, restarts ? SIMON_DO_NEW_GAME : SIMON_DO_IDLE);
    }
}

static void take_presses(simon_toy *toy)
{
    uint8_t pressed = toy->buttons.pressed;
    if (pressed != 0 && toy->activity == SIMON_IN_IDLE) {
        simon_play_by_press(toy);
    }
    for (uint8_t colour = 0; pressed != 0; colour++, pressed >>= 1) {
        if ((pressed & 1) && toy->activity == SIMON_IN_GAME &&
            simon_game_press(&toy->game, &toy->events, colour)) {
            simon_signal_press(&toy->signaller, colour);
        }
    }
}

static simon_timer step_parts(simon_toy *toy, simon_timer wait)
{
    for (simon_part *part = toy->parts; part; part = part->next) {
        if (part->step) {
            wait = simon_timer_sooner(wait, part->step(part, toy));
        }
    }
    return wait;
}

// After the parts, since any of them may have begun a game.
static void begin_round(simon_toy *toy)
{
    simon_round *round = &toy->game.round;
    uint8_t length = round->sequence.length;
    simon_ask(toy, SIMON_DO_NEXT_ROUND);
    // cppcheck-suppress knownConditionTrueFalse ; a part may have added steps
    if (round->sequence.length == length) {
        simon_round_extend(round, simon_round_draw(round));
    }
    simon_game_show_round(&toy->game, &toy->signaller, &toy->events);
}

static simon_timer wait_of_toy(const simon_toy *toy)
{
    simon_timer wait = toy->activity == SIMON_IN_IDLE ? toy->idle.until_dark
                       : simon_is_in_turn(toy)        ? toy->game.limit
                                                      : SIMON_STOPPED;
    return simon_timer_sooner(wait, simon_signaller_wait(&toy->signaller));
}

void simon_step(simon_toy *toy, uint16_t elapsed, uint8_t held, simon_output *output)
{
    toy->elapsed = elapsed;
    toy->events.happened = 0;
    simon_timer wait = simon_debounce_update(&toy->buttons, elapsed, held);
    simon_signaller_update(&toy->signaller, elapsed, toy->buttons.down);
    if (toy->settings.seed == SIMON_RANDOM_SEED) {
        simon_stir(toy, elapsed); // no two people play at the same pace
    }
    pass_time(toy, elapsed);
    take_presses(toy);
    simon_activity before = toy->activity;
    wait = step_parts(toy, wait);
    if (toy->activity != before) {
        wait = SIMON_AT_ONCE; // a part that had had its turn may have more to do now
    }
    if (toy->activity == SIMON_IN_GAME && simon_game_wants_round(&toy->game, &toy->signaller)) {
        if (simon_events_have(&toy->events, SIMON_EVENT_CLEARED)) {
            wait = SIMON_AT_ONCE; // the port is first to hear of the round that has ended
        } else {
            begin_round(toy);
        }
    }
    output->lit = toy->signaller.lit;
    output->sound = simon_signaller_sound(&toy->signaller, toy->settings.sound);
    output->wait = simon_timer_sooner(wait, wait_of_toy(toy));
}
