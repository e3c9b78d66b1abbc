// What a game master sees and does over serial.
#include "room.h"
#include <string.h>

#define FRESH_ROOM                                                                                 \
    "Room: armed 1, solved 0, open 0, stage 1/3, presses 0/3, right 0, tries 0/3, wait 0\r\n"

static void expect_hint(int colour)
{
    uno_run(uno, UNO_MS(200)); // the latest press's light
    uno_time since = uno_now(uno);
    assert_answer("hint", "Hinted\r\n");
    expect_shown(since,
                 (char[]){(char)('0' + colour), (char)('0' + colour), (char)('0' + colour), 0});
    assert_int_equal(rig_count(UNO_TONES, since), 3);
}

static void status_adds_the_code_and_the_room(void **state)
{
    (void)state;
    room_open("board-master");
    assert_status("code: 113/2413/44321\r\n" FRESH_ROOM);
    assert_printed("game: solo", 1);
    assert_answer("help", "solve, restart, hint, set code");
    assert_answer("set length 1", "Error: this board is locked");
}

static void follow_tells_each_press_and_each_change(void **state)
{
    (void)state;
    room_open("board-master");
    uno_serial_clear(uno);
    room_enter("11");
    assert_string_equal(uno_serial_text(uno), "");
    assert_answer("follow", "stage 1/3, presses 2/3, right 2");
    room_enter("3");
    room_fail("4444");
    uno_serial_clear(uno);
    room_enter("2");
    assert_string_equal(uno_serial_text(uno),
                        "Press: 2\r\nRoom: armed 1, solved 0, open 0, stage 2/3, "
                        "presses 1/4, right 1, tries 1/3, wait 0\r\n");
    room_enter("1");
    assert_printed("presses 2/4, right 0", 1);
    room_fail("11");
    room_enter(STAGE_2 STAGE_3);
    assert_printed("Room: armed 1, solved 1, open 1, stage 3/3", 1);
}

static void at_ten_presses_a_second_each_is_told_and_a_command_gets_through(void **state)
{
    (void)state;
    room_open("board-master-rolling");
    rig_type("follow\n");
    for (int press = 0; press < 60; press++) {
        if (press == 30) {
            uno_serial_type(uno, "restart\n");
        }
        rig_press(press % 2 + 1, UNO_MS(40));
        uno_run(uno, UNO_MS(60));
    }
    assert_non_null(strstr(uno_serial_text(uno), "Restarted\r\n"));
    assert_printed("Press: 1\r\n", 30);
    assert_printed("Press: 2\r\n", 30);
}

static void solve_opens_the_lock_and_restart_readies_the_room(void **state)
{
    (void)state;
    room_open("board-master");
    room_enter(STAGE_1);
    room_fail("4444");
    assert_answer("solve", "Solved\r\n");
    assert_printed("You win!", 1);
    assert_true(room_is_open());
    assert_answer("solve", "Error: it is open already");
    assert_answer("hint", "Error: no step is due");
    assert_answer("restart", "Restarted\r\n");
    assert_false(room_is_open());
    assert_status(FRESH_ROOM);
    room_enter(STAGE_1);
    room_fail("4444");
    enter("24");
    rig_type("restart\n");
    assert_status(FRESH_ROOM);
    room_enter(WHOLE_CODE);
    assert_int_equal(room_openings(), 2);
}

static void commands_that_come_together_are_each_answered_in_turn(void **state)
{
    (void)state;
    room_open("board-master");
    rig_type("solve\nrestart\nset code 21\nhint\n");
    uno_run(uno, UNO_S(1));
    assert_printed("Solved\r\nRestarted\r\ncode: 21\r\nHinted\r\n", 1);
    assert_int_equal(room_openings(), 1);
    assert_false(room_is_open());
}

static void after_a_pulse_it_stays_solved_and_solve_pulses_again(void **state)
{
    (void)state;
    struct uno_event pulse;
    room_open("board-master-pulse");
    room_enter(WHOLE_CODE);
    assert_answer("solve", "Error: it is open already");
    uno_run(uno, UNO_S(4));
    assert_int_equal(rig_activations(PIN_A5, UNO_HIGH, &pulse), 1);
    assert_ms(pulse.end - pulse.start, 3000);
    room_enter(WHOLE_CODE);
    assert_status("solved 1, open 0");
    assert_printed("tries 0/0", 1);
    assert_answer("solve", "Solved\r\n");
    uno_run(uno, UNO_S(4));
    assert_int_equal(rig_activations(PIN_A5, UNO_HIGH, &pulse), 2);
    assert_ms(pulse.end - pulse.start, 3000);
    assert_status("solved 1, open 0");
}

static void disarming_resets_it_and_no_command_opens_it_then(void **state)
{
    (void)state;
    room_open("board-master-pulse");
    rig_type("solve\n");
    room_arm(false);
    assert_status("armed 0, solved 0, open 0");
    assert_answer("solve", "Error: not while it is disarmed");
    assert_answer("hint", "Error: no step is due");
    assert_answer("restart", "Restarted");
    room_enter(WHOLE_CODE);
    room_arm(true);
    assert_status("armed 1, solved 0, open 0, stage 1/3");
    assert_int_equal(room_openings(), 1);
}

static void a_hint_flashes_the_step_that_is_due_in_its_own_tone(void **state)
{
    (void)state;
    room_open("board-master");
    room_enter(STAGE_1 "2");
    expect_hint(4);
    double hinted = uno_event(uno, UNO_TONES, uno_count(uno, UNO_TONES) - 1)->hz;
    uno_time since = uno_now(uno);
    room_enter("4");
    assert_hz(rig_event(UNO_TONES, since, 0).hz, hinted);
    uno_run(uno, UNO_S(9));
    expect_hint(1); // and gives time to use it
    room_enter("13");
    assert_printed("Stage cleared: 2", 1);
}

static void after_a_wrong_press_a_hint_starts_the_stage_again(void **state)
{
    (void)state;
    room_open("board-master");
    room_enter(STAGE_1 "21");
    expect_hint(2);
    room_enter(STAGE_2);
    assert_printed("Stage cleared: 2", 1);
    assert_printed("Wrong code", 0);
}

static void a_hint_follows_a_rolling_code(void **state)
{
    (void)state;
    room_open("board-master-rolling");
    room_enter("42111");
    assert_status("stage 1/3, presses 2/3, right 2");
    expect_hint(3);
    room_enter("2");
    expect_hint(1);
}

// It has no win pin, and shows 2, 4, 1 to be answered backwards.
static void in_a_game_a_round_is_a_stage_and_a_hint_renews_the_limit(void **state)
{
    (void)state;
    room_open("board-master-game");
    assert_answer("hint", "Error: no step is due");
    assert_answer("set code 12", "Error: this prop has no code");
    rig_type("follow\n");
    rig_await("Now: turn");
    enter("1");
    assert_status("stage 3/4, presses 1/3, right 1");
    assert_printed("code:", 0);
    for (int hint = 0; hint < 4; hint++) {
        expect_hint(4);
    }
    enter("42");
    rig_await("Now: turn");
    room_enter("3142");
    assert_status("solved 1");
    rig_type("restart\n");
    assert_status("solved 0");
    assert_answer("solve", "Solved");
    uno_run(uno, UNO_S(10));
    enter("1");
    expect_stillness(UNO_S(5));
    room_power_cycle();
    assert_status("solved 1");
}

static void set_code_goes_back_to_stage_1_and_outlasts_the_power(void **state)
{
    (void)state;
    room_open("board-master");
    room_enter(STAGE_1 "2");
    assert_answer("set code 4411", "code: 4411\r\n");
    assert_status("stage 1/1, presses 0/4");
    room_enter("4411");
    assert_true(room_is_open());
    assert_answer("set code 123412/341234/123412/341234", "code: 123412/341234/123412/341234\r\n");
    assert_true(room_is_open());
    rig_type("restart\n");
    room_enter("123412");
    room_power_cycle();
    room_enter("341234123412341234");
    assert_true(room_is_open());
}

static void a_reply_comes_only_once_the_change_is_saved(void **state)
{
    (void)state;
    static const char *const steps[][3] = {{"set code 4411\n", "code: 4", "code: 4411"},
                                           {"solve\n", "Solved", "solved 1, open 1"},
                                           {"restart\n", "R", "solved 0, open 0"}};
    room_open("board-master");
    for (size_t i = 0; i < COUNT(steps); i++) {
        uno_serial_clear(uno);
        uno_serial_type(uno, steps[i][0]);
        rig_await("%s", steps[i][1]);
        room_power_cycle();
        assert_status(steps[i][2]);
    }
}

static void a_bad_command_changes_nothing(void **state)
{
    (void)state;
    static const char *const lines[] = {
        "set code\n",      "set code 5\n",         "set code 0\n",
        "set code 1//2\n", "set code /1\n",        "set code 1/\n",
        "set code 12x\n",  "set code 1/2/3/4/1\n", "set code none\n",
        "solve it\n",      "restart 1\n",          "hint 2\n",
        "solved\n",        "status 1\n",           "set code 1234123412341234123412341\n"};
    room_open("board-master");
    room_enter(STAGE_1 "2");
    uint64_t writes = uno_stats(uno).eeprom_writes;
    uno_run(uno, UNO_MS(100));
    uno_time since = uno_now(uno);
    for (size_t i = 0; i < COUNT(lines); i++) {
        rig_type(lines[i]);
        assert_printed("Error: ", 1);
        assert_printed("\r\n", 1);
    }
    assert_int_equal(uno_stats(uno).eeprom_writes, writes);
    assert_int_equal(rig_count(UNO_LIGHTS, since), 0);
    room_enter("413" STAGE_3);
    assert_true(room_is_open());
}

static void with_no_master_it_refuses_and_tells_nothing(void **state)
{
    (void)state;
    room_open("board-stages");
    rig_type("solve\nrestart\nhint\nset code 1\n");
    assert_printed("Error: ", 4);
    expect_stillness(UNO_S(1));
    rig_type("help\nstatus\nfollow\n");
    room_enter(STAGE_1 STAGE_2);
    static const char *const secrets[] = {"code: ", "Room", "Press: ", "solve"};
    for (size_t i = 0; i < COUNT(secrets); i++) {
        assert_printed(secrets[i], 0);
    }
    assert_int_equal(room_openings(), 0);
    rig_type("restart\n");
    room_enter(STAGE_3);
    assert_true(room_is_open());
}

int main(int argc, char **argv)
{
    const struct rig_test tests[] = {
        TEST(status_adds_the_code_and_the_room, BARE_METAL),
        TEST(follow_tells_each_press_and_each_change, BARE_METAL),
        TEST(at_ten_presses_a_second_each_is_told_and_a_command_gets_through, BARE_METAL),
        TEST(solve_opens_the_lock_and_restart_readies_the_room, BARE_METAL),
        TEST(commands_that_come_together_are_each_answered_in_turn, BARE_METAL),
        TEST(after_a_pulse_it_stays_solved_and_solve_pulses_again, BARE_METAL),
        TEST(disarming_resets_it_and_no_command_opens_it_then, BARE_METAL),
        TEST(a_hint_flashes_the_step_that_is_due_in_its_own_tone, BARE_METAL),
        TEST(after_a_wrong_press_a_hint_starts_the_stage_again, BARE_METAL),
        TEST(a_hint_follows_a_rolling_code, BARE_METAL),
        TEST(in_a_game_a_round_is_a_stage_and_a_hint_renews_the_limit, BARE_METAL),
        TEST(set_code_goes_back_to_stage_1_and_outlasts_the_power, BARE_METAL),
        TEST(a_reply_comes_only_once_the_change_is_saved, BARE_METAL),
        TEST(a_bad_command_changes_nothing, BARE_METAL),
        TEST(with_no_master_it_refuses_and_tells_nothing, BARE_METAL),
    };
    return rig_run(tests, COUNT(tests), argc > 1 ? argv[1] : NULL);
}
