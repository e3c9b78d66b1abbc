// The serial commands.
#include "support/timeline.h"
#include <stdio.h>
#include <string.h>

#define DEFAULTS "game: solo\nstyle: steady\nlength: 100\nsound: on\nseed: 4\n"

static void begin_with_record(void)
{
    begin_with_serial(SIMON_SOLO, SIMON_STEADY, 100);
    play_rounds(1, 2);
    expect_showing(3);
    rig_forget_printed();
}

static void expect_game_goes_on(void)
{
    play_presses("341");
    expect_showing(4);
}

static void expect_refusal(const char *line, const char *cause)
{
    simon_save before = rig.store.data;
    type(line);
    rig_settle();
    assert_memory_equal(rig.printed, "Error: ", 7);
    assert_non_null(strstr(rig.printed, cause));
    assert_ptr_equal(strchr(rig.printed, '\n'), &rig.printed[rig.printed_size - 1]);
    assert_memory_equal(&rig.store.data, &before, sizeof before);
    assert_memory_equal(&rig.toy.settings, &before.settings, sizeof before.settings);
    rig_forget_printed();
}

TEST(help_names_every_command_and_value)
{
    const char *const words[] = {"help",           "status",   "set NAME VALUE", "clear scores",
                                 "reset settings", "new",      "last",           "longest",
                                 "check",          "knockout", "relaxed",        "beeper-low",
                                 "1 to 100",       "random"};
    begin_with_record();
    type("help\n");
    rig_settle();
    for (size_t word = 0; word < COUNT(words); word++) {
        assert_non_null(strstr(rig.printed, words[word]));
    }
    expect_game_goes_on();
}

TEST(every_value_is_set_and_outlives_the_power)
{
    const char *const values[][2] = {
        {"game", "solo"},    {"game", "reverse"}, {"game", "add"},      {"game", "knockout"},
        {"style", "arcade"}, {"style", "steady"}, {"style", "classic"}, {"style", "relaxed"},
        {"sound", "on"},     {"sound", "off"},    {"sound", "beeper"},  {"sound", "beeper-low"},
        {"length", "1"},     {"length", "100"},   {"length", "31"},     {"seed", "1"},
        {"seed", "random"},  {"seed", "65535"},   {"seed", "256"}};
    begin_with_record();
    for (size_t i = 0; i < COUNT(values); i++) {
        char line[40];
        char reply[40];
        snprintf(line, sizeof line, "set %s %s\n", values[i][0], values[i][1]);
        snprintf(reply, sizeof reply, "%s: %s\n", values[i][0], values[i][1]);
        expect_reply(line, reply);
    }
    rig_power_on(rig.config, true);
    rig_settle();
    rig_forget_printed();
    expect_reply("status\n",
                 "game: knockout\nstyle: relaxed\nlength: 31\nsound: beeper-low\nseed: 256\n");
    expect_reply("reset settings\nstatus\nscores\n",
                 "Settings reset\n" DEFAULTS "solo steady: 2\n");
    rig_power_on(rig.config, false);
    assert_memory_equal(&rig.toy.settings, &rig.config.defaults, sizeof rig.toy.settings);
}

TEST(new_and_a_changed_setting_start_a_game)
{
    const char *const lines[] = {"new\n", "set style classic\n", "reset settings\n"};
    for (size_t line = 0; line < COUNT(lines); line++) {
        begin_with_record();
        type(lines[line]);
        rig.events = 0;
        expect_showing(1);
    }
}

TEST(a_wrong_line_gets_one_error_with_its_cause_and_changes_nothing)
{
    const char *const wrong[][2] = {{"hel\n", "unknown command"},
                                    {"helps\n", "unknown command"},
                                    {"solo\n", "unknown command"},
                                    {"set\n", "game, style"},
                                    {"set colour red\n", "game, style"},
                                    {"set game\n", "solo, reverse"},
                                    {"set game arcade\n", "solo, reverse"},
                                    {"set style own\n", "arcade, steady"},
                                    {"set sound beeper-\n", "on, off"},
                                    {"set length\n", "1 to 100"},
                                    {"set length 0\n", "1 to 100"},
                                    {"set length 101\n", "1 to 100"},
                                    {"set length 264\n", "1 to 100"},
                                    {"set length 65544\n", "1 to 100"},
                                    {"set length -8\n", "1 to 100"},
                                    {"set length random\n", "1 to 100"},
                                    {"set seed 0\n", "65535"},
                                    {"set seed 65536\n", "65535"},
                                    {"set seed 65537\n", "65535"},
                                    {"set seed 99999\n", "65535"},
                                    {"set seed 4294967297\n", "65535"},
                                    {"set length 8 9\n", "too many"},
                                    {"new game\n", "too many"},
                                    {"clear\n", "clear scores"},
                                    {"clear settings\n", "clear scores"},
                                    {"reset scores\n", "reset settings"},
                                    {"clear scores now\n", "too many"}};
    begin_with_record();
    for (size_t i = 0; i < COUNT(wrong); i++) {
        expect_refusal(wrong[i][0], wrong[i][1]);
    }
    expect_game_goes_on();
}

TEST(scores_lists_each_record_above_zero)
{
    begin_with_serial(SIMON_SOLO, SIMON_STEADY, 100);
    expect_reply("scores\n", "No scores yet\n");
    const simon_save save = {.records = {{1, 0, 3, 4, 5}, {0, 7, 8, 100, 10}}};
    memcpy(rig.store.data.records, save.records, sizeof save.records);
    expect_reply(
        "scores\nstatus\n",
        "solo arcade: 1\nsolo classic: 3\nsolo relaxed: 4\nsolo own: 5\nreverse steady: 7\n"
        "reverse classic: 8\nreverse relaxed: 100\nreverse own: 10\n" DEFAULTS);
}

TEST(clear_scores_forgets_them_and_the_game_goes_on)
{
    begin_with_record();
    expect_reply("clear scores\nscores\n", "Scores cleared\nNo scores yet\n");
    assert_int_equal(eeprom_load(&rig.config.defaults).data.records[SIMON_SOLO][SIMON_STEADY], 0);
    expect_game_goes_on();
}

TEST(last_and_longest_replay_once_a_game_has_scored)
{
    begin_with_serial(SIMON_SOLO, SIMON_STEADY, 100);
    expect_refusal("last\n", "no game");
    expect_refusal("longest\n", "no game");
    begin_with_record();
    type("new\n");
    play_rounds(1, 1);
    rig_settle();
    type("longest\n");
    expect_steps(SEQUENCE, 2, 1);
    expect_events(SIMON_EVENT_IDLE);
    rig_settle();
    type("last\n");
    expect_steps(SEQUENCE, 1, 1);
    expect_events(SIMON_EVENT_IDLE);
}

TEST(follow_tells_a_replay_from_idle)
{
    begin_with_record();
    type("last\n");
    expect_reply("follow\n", "Now: replay, score 2, record 2\n");
    rig_run(5000);
    expect_printed("Press any button to play\nNow: idle, score 2, record 2\n");
}

// Or else each command of a long paste would start the save again, and none would ever end.
TEST(a_command_waits_for_a_save)
{
    begin_with_serial(SIMON_SOLO, SIMON_STEADY, 100);
    type("set seed 1\nset seed 2\n");
    while (rig.toy.settings.seed != 2) {
        assert_true(rig.now < 1000);
        rig_run(1);
    }
    assert_int_equal(eeprom_load(&rig.config.defaults).data.settings.seed, 1);
}

TEST(a_command_yields_to_a_press_in_the_same_step)
{
    begin_with_record();
    type("new");
    rig_send("\n", 1);
    rig.now++;
    press(3);
    expect_colour(3, 2); // one step offers the line to the parts, and the next carries it out
    expect_showing(1);
}

TEST(a_locked_board_only_tells)
{
    const char *const lines[] = {"set length 1\n", "clear scores\n", "reset settings\n",
                                 "new\n",          "last\n",         "longest\n"};
    begin_with_record();
    rig.config.locked = true;
    rig_power_on(rig.config, true);
    play_rounds(1, 2);
    expect_showing(3);
    rig_forget_printed();
    for (size_t line = 0; line < COUNT(lines); line++) {
        expect_refusal(lines[line], "locked");
    }
    expect_reply("status\nscores\n", DEFAULTS "solo steady: 2\n");
    expect_reply("help\n",
                 "help, status, scores\ncheck: test the wiring\nfollow: tell each change\n");
    expect_game_goes_on();
}

TEST(reset_settings_brings_back_the_default_style_at_once)
{
    begin_with_serial(SIMON_SOLO, SIMON_STEADY, 100);
    expect_reply("set style classic\n", "style: classic\n");
    type("reset settings\n");
    assert_int_equal(rig.store.data.settings.style, SIMON_STEADY);
    assert_int_equal(rig.toy.settings.style, SIMON_STEADY);
    expect_showing(1);
}

TEST(a_command_waits_while_a_pin_is_changing)
{
    begin_with_serial(SIMON_SOLO, SIMON_STEADY, 100);
    rig.console.pin_changing = true;
    rig_send("scores\n", 7);
    rig_run(100);
    assert_int_equal(rig.printed_size, 0);
    rig.console.pin_changing = false;
    expect_printed("No scores yet\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(help_names_every_command_and_value),
        cmocka_unit_test(every_value_is_set_and_outlives_the_power),
        cmocka_unit_test(new_and_a_changed_setting_start_a_game),
        cmocka_unit_test(a_wrong_line_gets_one_error_with_its_cause_and_changes_nothing),
        cmocka_unit_test(scores_lists_each_record_above_zero),
        cmocka_unit_test(clear_scores_forgets_them_and_the_game_goes_on),
        cmocka_unit_test(last_and_longest_replay_once_a_game_has_scored),
        cmocka_unit_test(follow_tells_a_replay_from_idle),
        cmocka_unit_test(a_command_waits_for_a_save),
        cmocka_unit_test(a_command_yields_to_a_press_in_the_same_step),
        cmocka_unit_test(a_locked_board_only_tells),
        cmocka_unit_test(reset_settings_brings_back_the_default_style_at_once),
        cmocka_unit_test(a_command_waits_while_a_pin_is_changing),
    };
    return cmocka_run_group_tests_name("commands", tests, NULL, NULL);
}
