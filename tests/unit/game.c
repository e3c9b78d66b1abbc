// Whole games, and what is remembered of them. The sequence begins 3 4 1 2 4.
#include "support/timeline.h"

// For the styles that flash every LED.
static void lose_at(unsigned length)
{
    expect_showing(length);
    play_press(2);
    expect_dark(100);
    expect_failure(ALL_LEDS);
}

// The next showing, whatever the generator draws. Returns its colour as it goes dark.
static int watch_one_step(void)
{
    expect_dark(style()->pause);
    int colour = __builtin_ffs(rig.output.lit);
    assert_int_not_equal(colour, 0);
    expect_colour(colour, style()->paces[0].on);
    return colour;
}

TEST(only_a_better_score_is_a_record)
{
    const struct {
        unsigned score;
        bool record;
    } games[] = {{0, false}, {2, true}, {1, false}, {2, false}, {3, true}};
    begin(SIMON_SOLO, SIMON_ARCADE, 100);
    for (size_t game = 0; game < COUNT(games); game++) {
        play_rounds(1, games[game].score);
        lose_at(games[game].score + 1);
        expect_events(SIMON_EVENT_GAME_OVER | (games[game].record ? SIMON_EVENT_RECORD : 0));
        if (games[game].record) {
            expect_celebration();
        }
    }
}

TEST(a_record_is_stored_in_mid_game_for_its_game_and_style_alone)
{
    begin(SIMON_REVERSE, SIMON_CLASSIC, 100);
    play_rounds(1, 3);
    rig_run(10);
    rig_power_on(rig.config, false);
    const simon_save expected = {.records[SIMON_REVERSE][SIMON_CLASSIC] = 3};
    assert_memory_equal(rig.store.data.records, expected.records, sizeof expected.records);
}

TEST(a_length_of_one_is_won_at_the_first_press)
{
    for (uint8_t game = SIMON_SOLO; game <= SIMON_KNOCKOUT; game++) {
        begin(game, SIMON_CLASSIC, 1);
        play_rounds(1, 1);
        expect_events(SIMON_EVENT_WIN | (game <= SIMON_REVERSE ? SIMON_EVENT_RECORD : 0));
        expect_win(game == SIMON_KNOCKOUT ? ALL_LEDS : LED(3), 3);
    }
}

TEST(every_game_left_alone_fails_once_and_falls_silent)
{
    for (uint8_t game = SIMON_SOLO; game <= SIMON_KNOCKOUT; game++) {
        begin(game, SIMON_ARCADE, 100);
        expect_showing(1);
        expect_dark(4000);
        expect_failure(ALL_LEDS);
        expect_events(SIMON_EVENT_GAME_OVER | SIMON_EVENT_IDLE);
        rig_run(30000);
        expect_asleep();
    }
}

TEST(reverse_refuses_the_sequence_forwards)
{
    begin(SIMON_REVERSE, SIMON_CLASSIC, 100);
    play_rounds(1, 1);
    expect_showing(2);
    play_press(3);
    expect_dark(100);
    expect_failure(LED(4));
}

TEST(add_shows_nothing_again_and_is_won_by_repeating_the_length)
{
    begin(SIMON_ADD, SIMON_STEADY, 3);
    expect_showing(1);
    play_presses("31");
    expect_asleep();
    play_presses("311");
    play_presses("31");
    expect_events(SIMON_EVENT_CLEARED);
    play_press(1);
    expect_events(SIMON_EVENT_CLEARED | SIMON_EVENT_WIN);
    expect_win(LED(1), 1);
    expect_showing(1);
}

TEST(add_reaches_a_hundred)
{
    begin(SIMON_ADD, SIMON_CLASSIC, 100);
    expect_showing(1);
    for (int length = 1; length <= 100; length++) {
        assert_false(rig.events & SIMON_EVENT_WIN);
        for (int step = 0; step <= length && step < 100; step++) {
            play_press(SEQUENCE[step] - '0');
        }
    }
    expect_events(SIMON_EVENT_CLEARED | SIMON_EVENT_WIN);
    assert_int_equal(rig.toy.game.last_score, 100);
}

TEST(add_is_lost_by_a_wrong_press_or_by_adding_nothing)
{
    const char *const answers[] = {"3132", "3"};
    for (size_t i = 0; i < COUNT(answers); i++) {
        begin(SIMON_ADD, SIMON_ARCADE, 100);
        expect_showing(1);
        play_presses(answers[i]);
        expect_dark(i == 0 ? 100 : 4000 - 150);
        expect_failure(ALL_LEDS);
        expect_events(SIMON_EVENT_CLEARED | SIMON_EVENT_GAME_OVER);
        assert_int_equal(rig.level, 2);
    }
}

TEST(knockout_puts_out_the_pressed_colour_and_then_ignores_it)
{
    begin(SIMON_KNOCKOUT, SIMON_ARCADE, 1);
    expect_showing(1);
    play_press(4);
    expect_dark(100);
    expect_failure(LED(4));
    expect_events(SIMON_EVENT_OUT);
    int shown = watch_one_step();
    assert_int_not_equal(shown, 4);
    press(4);
    expect_dark(1000);
    expect_events(0);
    play_press(shown);
    expect_events(SIMON_EVENT_CLEARED | SIMON_EVENT_WIN);
    expect_win(ALL_LEDS & ~LED(4), shown);
    expect_showing(1);
}

TEST(the_score_outlives_a_knock_out)
{
    begin(SIMON_KNOCKOUT, SIMON_STEADY, 100);
    play_rounds(1, 2);
    expect_showing(3);
    tap(1);
    rig_run(3000);
    assert_int_equal(rig.toy.game.round.sequence.length, 1);
    tap(rig.toy.game.round.due + 1);
    assert_true(rig.events & SIMON_EVENT_CLEARED);
    assert_int_equal(rig.toy.game.round.score, 2);
}

TEST(knockout_times_out_the_due_colour_until_one_is_left)
{
    begin(SIMON_KNOCKOUT, SIMON_CLASSIC, 100);
    play_rounds(1, 1);
    expect_showing(2);
    unsigned left = ALL_LEDS;
    for (int out = 0; out < 3; out++) {
        int due = out == 0 ? 3 : watch_one_step();
        assert_true(left & LED(due));
        left &= ~LED(due);
        expect_dark(3000);
        expect_events(SIMON_EVENT_OUT);
        expect_failure(LED(due));
    }
    expect_win(left, __builtin_ffs((int)left));
    expect_events(SIMON_EVENT_WIN | SIMON_EVENT_IDLE);
}

TEST(clearing_the_records_leaves_the_game_going)
{
    begin_with_serial(SIMON_SOLO, SIMON_ARCADE, 100);
    play_rounds(1, 2);
    expect_showing(3);
    type("clear scores\n");
    play_press(2);
    expect_dark(100);
    expect_failure(ALL_LEDS);
    expect_events(SIMON_EVENT_GAME_OVER);
    assert_int_equal(rig_record(), 0);
}

TEST(a_locked_board_ignores_stored_settings)
{
    begin(SIMON_SOLO, SIMON_STEADY, 8);
    choose("412");
    rig_settle();
    rig_power_on(rig.config, false);
    assert_int_equal(rig.toy.settings.length, 14);
    rig.config.locked = true;
    rig_power_on(rig.config, false);
    assert_int_equal(rig.toy.settings.length, 8);
}

TEST(openings_differ_between_power_ups_with_nobody_there)
{
    eeprom_fill(EEPROM_BLANK);
    unsigned seen = 0;
    for (int power_up = 0; power_up < 20; power_up++) {
        rig_power_on(rig_config((simon_settings){.style = SIMON_CLASSIC, .length = 100}), false);
        seen |= LED(watch_one_step());
    }
    assert_int_equal(seen, ALL_LEDS);
}

TEST(new_chips_open_differently_by_their_noise)
{
    unsigned seen = 0;
    for (rig_surroundings.noise = 20; rig_surroundings.noise > 0; rig_surroundings.noise--) {
        eeprom_fill(EEPROM_BLANK);
        rig_power_on(rig_config((simon_settings){.style = SIMON_CLASSIC, .length = 100}), false);
        seen |= LED(watch_one_step());
    }
    assert_int_equal(seen, ALL_LEDS);
}

TEST(the_players_pace_changes_a_random_sequence)
{
    unsigned seen = 0;
    for (unsigned hesitation = 0; hesitation < 20; hesitation++) {
        eeprom_fill(EEPROM_BLANK);
        rig_power_on(rig_config((simon_settings){.style = SIMON_CLASSIC, .length = 100}), false);
        int first = watch_one_step();
        expect_dark(hesitation);
        play_press(first);
        assert_int_equal(watch_one_step(), first);
        await_light(100);
        seen |= rig.output.lit;
    }
    assert_int_equal(seen, ALL_LEDS);
}

TEST(an_abandoned_games_record_is_not_credited_to_the_next)
{
    begin(SIMON_SOLO, SIMON_ARCADE, 100);
    play_rounds(1, 2);
    choose("11");
    lose_at(1);
    expect_events(SIMON_EVENT_GAME_OVER);
    expect_showing(1);
}

TEST(once_the_player_has_left_only_one_more_game_starts)
{
    begin(SIMON_SOLO, SIMON_ARCADE, 100);
    lose_at(1);
    expect_events(SIMON_EVENT_GAME_OVER);
    expect_showing(1);
    expect_dark(4000);
    expect_failure(ALL_LEDS);
    expect_events(SIMON_EVENT_GAME_OVER | SIMON_EVENT_IDLE);
}

TEST(adding_nothing_fails_on_every_led_as_no_colour_was_due)
{
    begin(SIMON_ADD, SIMON_CLASSIC, 100);
    expect_showing(1);
    play_press(3);
    expect_dark(3000 - 50);
    expect_failure(ALL_LEDS);
}

TEST(a_loss_tells_the_score_as_well_as_the_level)
{
    begin(SIMON_SOLO, SIMON_ARCADE, 100);
    play_rounds(1, 2);
    expect_showing(3);
    expect_dark(4000);
    assert_true(simon_events_have(&rig.toy.events, SIMON_EVENT_GAME_OVER));
    assert_int_equal(rig.toy.events.level, 3);
    assert_int_equal(rig.toy.events.score, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_better_score_is_a_record),
        cmocka_unit_test(a_record_is_stored_in_mid_game_for_its_game_and_style_alone),
        cmocka_unit_test(a_length_of_one_is_won_at_the_first_press),
        cmocka_unit_test(every_game_left_alone_fails_once_and_falls_silent),
        cmocka_unit_test(reverse_refuses_the_sequence_forwards),
        cmocka_unit_test(add_shows_nothing_again_and_is_won_by_repeating_the_length),
        cmocka_unit_test(add_reaches_a_hundred),
        cmocka_unit_test(add_is_lost_by_a_wrong_press_or_by_adding_nothing),
        cmocka_unit_test(knockout_puts_out_the_pressed_colour_and_then_ignores_it),
        cmocka_unit_test(the_score_outlives_a_knock_out),
        cmocka_unit_test(knockout_times_out_the_due_colour_until_one_is_left),
        cmocka_unit_test(clearing_the_records_leaves_the_game_going),
        cmocka_unit_test(a_locked_board_ignores_stored_settings),
        cmocka_unit_test(openings_differ_between_power_ups_with_nobody_there),
        cmocka_unit_test(new_chips_open_differently_by_their_noise),
        cmocka_unit_test(the_players_pace_changes_a_random_sequence),
        cmocka_unit_test(an_abandoned_games_record_is_not_credited_to_the_next),
        cmocka_unit_test(once_the_player_has_left_only_one_more_game_starts),
        cmocka_unit_test(adding_nothing_fails_on_every_led_as_no_colour_was_due),
        cmocka_unit_test(a_loss_tells_the_score_as_well_as_the_level),
    };
    return cmocka_run_group_tests_name("game", tests, NULL, NULL);
}
