// The wait after too many wrong codes. board-tries allows two, and waits for 8 s.
#include "room.h"

enum { WAIT_S = 8 };

// Returns when the wait began.
static uno_time use_up_the_tries(void)
{
    room_open("board-tries");
    rig_type("follow\n");
    room_fail("444");
    assert_printed("Too many tries", 0);
    enter("444");
    rig_await("Too many tries\r\n");
    return uno_event(uno, UNO_LINES, uno_count(uno, UNO_LINES) - 1)->start;
}

static void expect_end_of_wait(uno_time start)
{
    uno_run_to(uno, start + UNO_S(WAIT_S) - UNO_MS(100));
    assert_answer("follow", "Now: waiting");
    uno_run(uno, UNO_MS(100));
    assert_printed("Now: code", 1);
    room_enter(STAGE_1);
    assert_printed("Stage cleared: 1", 1);
}

static void the_leds_blink_each_second_and_go_out_one_by_one(void **state)
{
    (void)state;
    uno_time start = use_up_the_tries();
    for (int second = 0; second < WAIT_S - 1; second++) {
        assert_int_equal(rig_leds_at(start + UNO_S(second) + UNO_MS(250)), ALL_LEDS >> second / 2);
        assert_int_equal(rig_leds_at(start + UNO_S(second) + UNO_MS(750)), 0);
    }
    assert_int_equal(rig_count(UNO_TONES, start), 0);
    expect_end_of_wait(start);
}

static void a_press_gives_two_blips_and_counts_for_nothing(void **state)
{
    (void)state;
    uno_time start = use_up_the_tries();
    room_enter(STAGE_1 "44");
    uno_run(uno, UNO_MS(300));
    assert_int_equal(rig_count(UNO_TONES, start), 2 * 5);
    assert_printed("Stage cleared", 0);
    assert_printed("Wrong code", 2);
    expect_end_of_wait(start);
}

static void pressing_on_through_the_failure_signal_does_not_put_it_off(void **state)
{
    (void)state;
    room_open("board-tries");
    room_fail("444");
    enter("4444444");
    assert_printed("Too many tries", 1);
}

static void only_a_wait_gives_the_tries_back(void **state)
{
    (void)state;
    room_open("board-tries");
    room_enter(STAGE_1);
    room_fail("4444");
    room_power_cycle();
    room_enter(STAGE_1);
    room_fail("4444");
    assert_printed("Too many tries", 1);
    uno_run(uno, UNO_S(WAIT_S));
    room_fail("4444");
    assert_printed("Too many tries", 1);
    room_enter(STAGE_2 STAGE_3);
    assert_true(room_is_open());
}

static void a_wait_that_was_cut_starts_again_in_full(void **state)
{
    (void)state;
    use_up_the_tries();
    uno_run(uno, UNO_S(WAIT_S - 1));
    uno_time start = uno_now(uno);
    room_power_cycle();
    assert_printed("Too many tries", 1);
    expect_end_of_wait(start + UNO_MS(30));
}

static void a_wait_that_is_over_does_not_come_back(void **state)
{
    (void)state;
    uno_time start = use_up_the_tries();
    uno_run_to(uno, start + UNO_S(WAIT_S) + UNO_MS(200));
    room_power_cycle();
    room_fail("444");
    assert_printed("Too many tries", 0);
}

static void cutting_the_power_before_the_verdict_wins_no_try(void **state)
{
    (void)state;
    room_open("board-tries");
    for (int try = 0; try < 2; try++) {
        room_enter("444");
        assert_printed("Wrong code", 0);
        assert_printed("Too many tries", 0);
        room_power_cycle();
    }
    assert_printed("Too many tries", 1);
}

static void the_master_sees_the_wait_and_can_end_it_either_way(void **state)
{
    (void)state;
    for (int solves = 0; solves <= 1; solves++) {
        room_open("board-master");
        for (int try = 0; try < 3; try++) {
            room_fail("444");
        }
        assert_status("tries 3/3, wait 30\r\n");
        assert_answer("hint", "Error: no step is due");
        rig_type(solves ? "solve\n" : "restart\n");
        assert_int_equal(room_is_open(), solves);
        assert_status("tries 0/3, wait 0\r\n");
        uno_run(uno, UNO_S(3));
        expect_stillness(UNO_S(40));
        room_enter(WHOLE_CODE);
        assert_true(room_is_open());
        assert_int_equal(room_openings(), 1);
    }
}

int main(int argc, char **argv)
{
    const struct rig_test tests[] = {
        TEST(the_leds_blink_each_second_and_go_out_one_by_one, BARE_METAL),
        TEST(a_press_gives_two_blips_and_counts_for_nothing, BARE_METAL),
        TEST(pressing_on_through_the_failure_signal_does_not_put_it_off, BARE_METAL),
        TEST(only_a_wait_gives_the_tries_back, BARE_METAL),
        TEST(a_wait_that_was_cut_starts_again_in_full, BARE_METAL),
        TEST(a_wait_that_is_over_does_not_come_back, BARE_METAL),
        TEST(cutting_the_power_before_the_verdict_wins_no_try, BARE_METAL),
        TEST(the_master_sees_the_wait_and_can_end_it_either_way, BARE_METAL),
    };
    return rig_run(tests, COUNT(tests), argc > 1 ? argv[1] : NULL);
}
