// The course of one game: a small function for each phase.
#include "simon/game/game.h"
#include "simon/output/signals.h"

static void show_round(simon_game *game, simon_signaller *signaller)
{
    game->phase = SIMON_PHASE_SHOWING;
    simon_signal_showing(signaller, &game->rules.sequence);
}

void simon_game_next_round(simon_game *game, simon_signaller *signaller)
{
    simon_rules_extend(&game->rules, simon_rules_draw(&game->rules));
    show_round(game, signaller);
}

void simon_game_next_round_as_set(simon_game *game, simon_signaller *signaller,
                                  const simon_puzzle *puzzle)
{
    simon_rules_extend_as_set(&game->rules, puzzle);
    show_round(game, signaller);
}

void simon_game_begin(simon_game *game, const simon_settings *settings, uint8_t colours)
{
    game->phase = SIMON_PHASE_READY;
    game->start_untold = true;
    game->new_record = false;
    game->attended = false;
    simon_rules_start(&game->rules, settings, colours);
}

bool simon_game_take_start(simon_game *game)
{
    if (!game->start_untold || game->phase == SIMON_PHASE_READY) {
        return false;
    }
    game->start_untold = false;
    return !game->attended;
}

void simon_game_forget(simon_game *game)
{
    game->last_score = 0;
    game->rules.score = 0;
}

void simon_game_set_record(simon_game *game, bool holds_one)
{
    game->new_record = holds_one;
}

static void clear_round(simon_game *game, simon_events *events)
{
    game->last_score = game->rules.score;
    simon_events_add(events, SIMON_EVENT_CLEARED);
    if (simon_rules_won(&game->rules)) {
        game->phase = SIMON_PHASE_WINNING_PRESS;
        simon_events_add(events, SIMON_EVENT_WIN);
    } else if (game->rules.game != SIMON_ADD) {
        game->phase = SIMON_PHASE_READY;
    }
}

bool simon_game_press(simon_game *game, simon_events *events, uint8_t colour)
{
    uint8_t button = simon_bit(colour);
    if (game->phase != SIMON_PHASE_TURN || !(game->rules.still_in & button)) {
        return false;
    }
    game->attended = true;
    game->latest_move = colour;
    game->last_flash_lit = false;
    game->moves_held |= button;

    simon_verdict verdict = simon_rules_press(&game->rules, colour);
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
    uint8_t due = game->rules.due;
    uint8_t leds = SIMON_ALL_COLOURS;

    if (game->rules.game == SIMON_KNOCKOUT && game->attended) {
        uint8_t out = after_press ? game->latest_move : due;
        game->phase = SIMON_PHASE_KNOCKED_OUT;
        simon_events_add(events, SIMON_EVENT_OUT);
        events->out = out;
        leds = simon_bit(out);
        simon_rules_knock_out(&game->rules, out);
    } else {
        game->phase = SIMON_PHASE_ENDING;
        simon_events_add(events, SIMON_EVENT_GAME_OVER);
        // In `add`, with no step added, no colour was due.
        if (signaller->style.failure_flashes == 1 && !simon_rules_round_cleared(&game->rules)) {
            leds = simon_bit(due);
        }
    }
    simon_signal_failure(signaller, leds, after_press);
}

static void open_win(simon_game *game, simon_signaller *signaller)
{
    uint8_t leds = game->rules.game == SIMON_KNOCKOUT ? game->rules.still_in : SIMON_OWN_LED;
    game->phase = SIMON_PHASE_WIN_OPENING;
    simon_signal_win_opening(signaller, leds, game->latest_move);
}

static simon_action after_ending(simon_game *game, simon_signaller *signaller)
{
    if (game->new_record) {
        game->new_record = false;
        simon_signal_celebration(signaller);
        return SIMON_DO_NOTHING;
    }
    return signaller->style.restarts && game->attended ? SIMON_DO_NEW_GAME : SIMON_DO_IDLE;
}

static bool time_runs_out(simon_game *game, const simon_signaller *signaller, uint16_t elapsed,
                          uint8_t buttons_down)
{
    if (!game->last_flash_lit && game->moves_held == 0) {
        return simon_timer_run(&game->limit, elapsed);
    }
    game->limit = signaller->style.limit_ms;
    game->moves_held &= buttons_down;
    if (signaller->lit == 0) {
        game->last_flash_lit = false;
    }
    return false;
}

simon_action simon_game_update(simon_game *game, simon_signaller *signaller, simon_events *events,
                               uint16_t elapsed, uint8_t buttons_down)
{
    if (game->phase == SIMON_PHASE_SHOWING && simon_signaller_on_last_flash(signaller)) {
        game->phase = SIMON_PHASE_TURN;
        game->last_flash_lit = true;
        game->moves_held = 0;
    }
    bool phase_over = game->phase == SIMON_PHASE_TURN
                          ? time_runs_out(game, signaller, elapsed, buttons_down)
                          : signaller->just_ended;
    if (!phase_over) {
        return SIMON_DO_NOTHING;
    }
    switch (game->phase) {
    case SIMON_PHASE_READY:
    case SIMON_PHASE_SHOWING:
        break;
    case SIMON_PHASE_TURN:
    case SIMON_PHASE_WRONG_PRESS:
        fail(game, signaller, events);
        break;
    case SIMON_PHASE_KNOCKED_OUT:
        simon_rules_begin_again(&game->rules);
        if (!simon_rules_one_left(&game->rules)) {
            game->phase = SIMON_PHASE_READY;
            break;
        }
        simon_events_add(events, SIMON_EVENT_WIN);
        game->latest_move = simon_rules_draw(&game->rules); // only the winner's colour can come
        // fall through
    case SIMON_PHASE_WINNING_PRESS:
        open_win(game, signaller);
        break;
    case SIMON_PHASE_WIN_OPENING:
        game->phase = SIMON_PHASE_ENDING;
        simon_signal_win_rest(signaller);
        break;
    case SIMON_PHASE_ENDING:
        return after_ending(game, signaller);
    }
    return SIMON_DO_NOTHING;
}

void simon_game_add_details(const simon_game *game, simon_events *events)
{
    bool lost = simon_events_have(events, SIMON_EVENT_GAME_OVER);
    if (game->new_record && (lost || simon_events_have(events, SIMON_EVENT_WIN))) {
        simon_events_add(events, SIMON_EVENT_RECORD);
    }
    events->score = game->rules.score;
    events->winners = game->rules.game == SIMON_KNOCKOUT ? game->rules.still_in : 0;
    // In `add` the sequence grows only with the press after a round, so the score tells the level.
    events->level = game->rules.game == SIMON_ADD ? (uint8_t)(game->rules.score + lost)
                                                  : game->rules.sequence.length;
}

simon_timer simon_game_wait(const simon_game *game)
{
    return game->phase == SIMON_PHASE_TURN ? game->limit : SIMON_STOPPED;
}
