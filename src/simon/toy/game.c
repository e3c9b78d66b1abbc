// The course of one game: a small function for each phase.
#include "simon/toy/game.h"
#include "simon/toy/rules.h"
#include "simon/toy/signals.h"

void simon_game_begin(simon_game *game, const simon_settings *settings, uint8_t colours)
{
    game->phase = SIMON_PHASE_READY;
    game->new_record = false;
    game->restyled = false;
    game->attended = false;
    simon_rule_load(&game->round.rule, settings->game);
    simon_round_start(&game->round, settings, colours);
}

void simon_game_show_round(simon_game *game, simon_signaller *signaller, simon_events *events)
{
    if (!game->attended && game->round.score == 0) {
        simon_events_add(events, SIMON_EVENT_GAME_BEGUN);
    }
    game->phase = SIMON_PHASE_SHOWING;
    simon_signal_showing(signaller, &game->round.sequence);
}

static void tell(const simon_game *game, simon_events *events, simon_event event)
{
    simon_events_add(events, event);
    events->level = game->round.sequence.length;
    events->score = game->round.score;
}

static void clear_round(simon_game *game, simon_events *events)
{
    if (game->round.sequence.length > game->round.score) {
        game->round.score = game->round.sequence.length;
    }
    game->last_score = game->round.score;
    tell(game, events, SIMON_EVENT_CLEARED);
    if (simon_round_wins(&game->round)) {
        game->phase = SIMON_PHASE_WINNING_PRESS;
        simon_events_add(events, SIMON_EVENT_WIN);
    } else if (game->round.due == SIMON_ANSWERED) {
        game->phase = SIMON_PHASE_READY;
    }
}

bool simon_game_press(simon_game *game, simon_events *events, uint8_t colour)
{
    uint8_t button = simon_bit(colour);
    if (game->phase != SIMON_PHASE_TURN || !(game->round.still_in & button)) {
        return false;
    }
    game->attended = true;
    game->latest_move = colour;
    game->last_flash_lit = false;
    game->moves_held |= button;

    simon_verdict verdict = simon_round_press(&game->round, colour);
    if (verdict == SIMON_WRONG) {
        game->phase = SIMON_PHASE_WRONG_PRESS;
    } else if (verdict == SIMON_ROUND_CLEARED) {
        clear_round(game, events);
    }
    return true;
}

// The loss is announced here, not at the wrong press, which may be half of the menu's chord.
static void fail(simon_game *game, simon_signaller *signaller, simon_events *events)
{
    bool after_press = game->phase == SIMON_PHASE_WRONG_PRESS;
    uint8_t due = game->round.due;
    uint8_t leds = SIMON_ALL_COLOURS;

    if (game->round.rule.knocks_out && game->attended) {
        game->phase = SIMON_PHASE_KNOCKED_OUT;
        game->latest_move = after_press ? game->latest_move : due;
        simon_events_add(events, SIMON_EVENT_OUT);
        leds = simon_bit(game->latest_move);
        game->round.still_in ^= leds;
    } else {
        game->phase = SIMON_PHASE_ENDING;
        tell(game, events, SIMON_EVENT_GAME_OVER);
        if (due == SIMON_ANY_COLOUR) {
            events->level++; // it is the next that was never begun
        } else if (SIMON_STYLE(signaller, failure_flashes) == 1) {
            leds = simon_bit(due);
        }
    }
    simon_signal_failure(signaller, leds, after_press);
}

static void open_win(simon_game *game, simon_signaller *signaller)
{
    uint8_t leds = game->round.rule.knocks_out ? game->round.still_in : SIMON_OWN_LED;
    game->phase = SIMON_PHASE_WIN_OPENING;
    simon_signal_win_opening(signaller, leds, game->latest_move);
}

static bool time_runs_out(simon_game *game, const simon_signaller *signaller, uint16_t elapsed,
                          uint8_t buttons_down)
{
    if (!game->last_flash_lit && game->moves_held == 0) {
        return simon_timer_run(&game->limit, elapsed);
    }
    game->limit = SIMON_STYLE_WORD(signaller, limit_ms);
    game->moves_held &= buttons_down;
    if (signaller->lit == 0) {
        game->last_flash_lit = false;
    }
    return false;
}

void simon_game_restyle(simon_game *game, const simon_signaller *signaller, bool is_another)
{
    uint16_t limit = SIMON_STYLE_WORD(signaller, limit_ms);
    game->limit = limit == SIMON_STOPPED ? limit : simon_timer_sooner(game->limit, limit);
    game->restyled |= is_another && game->round.score > 0;
}

bool simon_game_update(simon_game *game, simon_signaller *signaller, simon_events *events,
                       uint16_t elapsed, uint8_t buttons_down)
{
    if (game->phase == SIMON_PHASE_SHOWING && simon_signaller_on_last_flash(signaller) &&
        game->round.due != SIMON_ANSWERED) {
        game->phase = SIMON_PHASE_TURN;
        game->last_flash_lit = true;
        game->moves_held = 0;
    }
    bool phase_over = game->phase == SIMON_PHASE_TURN
                          ? time_runs_out(game, signaller, elapsed, buttons_down)
                          : signaller->just_ended;
    if (!phase_over) {
        return false;
    }
    switch (game->phase) {
    case SIMON_PHASE_READY:
        break;
    case SIMON_PHASE_SHOWING: // which asks for no press
        clear_round(game, events);
        game->latest_move = signaller->colour;
        if (game->phase == SIMON_PHASE_WINNING_PRESS) {
            open_win(game, signaller);
        }
        break;
    case SIMON_PHASE_TURN:
    case SIMON_PHASE_WRONG_PRESS:
        fail(game, signaller, events);
        break;
    case SIMON_PHASE_KNOCKED_OUT:
        game->round.sequence.length = 0;
        if (!simon_round_one_left(&game->round)) {
            game->phase = SIMON_PHASE_READY;
            break;
        }
        tell(game, events, SIMON_EVENT_WIN);
        game->latest_move = simon_round_draw(&game->round); // only the winner's colour can come
        // fall through
    case SIMON_PHASE_WINNING_PRESS:
        open_win(game, signaller);
        break;
    case SIMON_PHASE_WIN_OPENING:
        game->phase = SIMON_PHASE_ENDING;
        simon_signal_win_rest(signaller);
        break;
    case SIMON_PHASE_ENDING:
        if (!game->new_record) {
            return true;
        }
        game->new_record = false;
        simon_signal_celebration(signaller);
        break;
    }
    return false;
}
