// A prop between visitors: solved, left in mid-turn, and disarmed.
#include "flashes.h"

#define SAVING UNO_MS(100) // a prop with an arming pin opens once its win is saved

enum { WIN_PIN = PIN_A5, ARM_PIN = PIN_A4 };

static const int arcade_hz[] = {262, 330, 392, 523};

static int openings(struct uno_event *last)
{
    return rig_activations(WIN_PIN, UNO_HIGH, last);
}

static void mash(uno_time duration)
{
    for (int press = 0; UNO_MS(100) * (press + 1) <= duration; press++) {
        uno_press_at(uno, uno_now(uno) + UNO_MS(100) * press, press % 4 + 1, UNO_MS(50));
    }
}

static const struct image {
    const char *name;
    enum uno_state at_rest;
} solved_for_good[] = {{"board-solved", UNO_IDLE}, {"board-solved-battery", UNO_POWERED_DOWN}},
  steady[] = {{"board-steady-win", UNO_IDLE}, {"board-steady-locked-battery", UNO_POWERED_DOWN}},
  armed[] = {{"board-armed", UNO_IDLE}, {"board-armed-battery", UNO_POWERED_DOWN}};

static const struct image *open_image(void **state)
{
    const struct image *image = *state;
    rig_open(image->name, rig_wiring("d5"));
    return image;
}

static void solved_until_reset_it_is_quiet_deaf_and_asleep(void **state)
{
    const struct image *image = open_image(state);
    rig_play(3, ROBOT_STOPS);
    uno_time dark =
        expect_win(dark_after_press(), BIT(robot.sequence[2]), arcade_hz[robot.sequence[2] - 1]);
    assert_int_equal(rig_event(UNO_LIGHTS, dark, 3).colour, 4); // the end of the celebration
    uno_run(uno, UNO_MS(1));
    mash(UNO_S(10));
    expect_stillness(UNO_S(11));
    expect_asleep(image->at_rest);
    assert_int_equal(uno_drive(uno, WIN_PIN), UNO_HIGH);
    assert_printed("Game over", 0);
}

static void ten_wins_running_are_ten_pulses_of_the_set_length(void **state)
{
    (void)state;
    rig_open("board-long-pulse", rig_wiring("d5"));
    for (int wins = 1; wins <= 10; wins++) {
        rig_play(2, ROBOT_STOPS);
        uno_run(uno, UNO_S(3));
        uno_serial_clear(uno);
        uno_serial_type(uno, "new\nset length 2\n");
        mash(UNO_S(10)); // any longer, and the sensing would fill the trace of drives
        uno_press_at(uno, uno_now(uno) + UNO_S(21), 1, UNO_S(2));
        uno_press_at(uno, uno_now(uno) + UNO_S(21), 4, UNO_S(2));
        expect_stillness(UNO_S(26));
        assert_printed("Error: not while it is solved\r\n", 1);
        rig_await(IDLE_LINE);
        struct uno_event pulse = {0};
        assert_int_equal(openings(&pulse), wins);
        assert_in_range(pulse.end - pulse.start, UNO_MS(29998), UNO_MS(30000));
        robot_press(&robot, 1);
        robot_new_game(&robot);
    }
}

static void a_turn_that_is_left_ends_and_an_hour_later_a_press_starts_a_game(void **state)
{
    const struct image *image = open_image(state);
    rig_play(1, ROBOT_TIMES_OUT);
    expect_stillness(UNO_S(58));
    robot_press(&robot, robot_due(&robot, 0));
    size_t tones = uno_count(uno, UNO_TONES);
    // Idle's first flash follows a pause of 1500 ms.
    uno_run(uno, UNO_S(55));
    uno_time taken = rig_event(UNO_LIGHTS, robot.last_press, 0).start;
    assert_ms(rig_event(UNO_LIGHTS, taken + UNO_S(1), 0).start - taken, 61500);
    uno_run(uno, UNO_S(30));
    expect_asleep(image->at_rest);
    assert_int_equal(uno_count(uno, UNO_TONES), tones);
    robot_press(&robot, robot_due(&robot, 1) % 4 + 1);
    robot_new_game(&robot);
    rig_play(2, ROBOT_TIMES_OUT);
    assert_printed("Game over", 0);
}

static void set_switch(bool closed)
{
    uno_tie(uno, ARM_PIN, closed ? UNO_TIED_TO_GND : UNO_UNTIED);
}

// Ends at the level that it began from, or with `stays` at the other.
static void bounce(bool from_closed, bool stays)
{
    for (int us = 1; us < 20000; us *= 3) {
        set_switch(!from_closed);
        uno_run(uno, UNO_US(us));
        set_switch(from_closed);
        uno_run(uno, UNO_US(us / 2 + 1));
    }
    set_switch(from_closed != stays);
}

static void expect_said(const struct image *image, int armed_times, int disarmed_times)
{
    bool talks = image->at_rest == UNO_IDLE;
    assert_printed("Armed\r\n", talks ? armed_times : 0);
    assert_printed("Disarmed\r\n", talks ? disarmed_times : 0);
}

static void unarmed_it_is_dark_deaf_and_asleep_whatever_spikes_come(void **state)
{
    const struct image *image = open_image(state);
    mash(UNO_S(3));
    expect_stillness(UNO_S(4));
    bounce(false, false);
    expect_stillness(UNO_S(1));
    expect_asleep(image->at_rest);
    assert_int_equal(uno_count(uno, UNO_LIGHTS), 0);
    assert_int_equal(uno_drive(uno, ARM_PIN), UNO_PULLED_UP);
    expect_said(image, 0, 1);
}

static void arming_starts_it_once_as_power_on_would(void **state)
{
    const struct image *image = open_image(state);
    uno_run(uno, UNO_S(100));
    bounce(false, true);
    uno_time closed = uno_now(uno);
    uno_time greeted = rig_event(UNO_LIGHTS, 0, 0).start;
    assert_in_range(greeted - closed, 0, UNO_MS(52));
    for (int colour = 1; colour <= 4; colour++) {
        struct uno_event light = rig_event(UNO_LIGHTS, closed, (size_t)colour - 1);
        assert_int_equal(light.colour, colour);
        assert_ms(light.start - greeted, 200 * (colour - 1));
    }
    rig_play(1, ROBOT_TIMES_OUT);
    bounce(true, false);
    rig_play(1, ROBOT_STOPS);
    uno_run(uno, SAVING);
    assert_int_equal(uno_drive(uno, WIN_PIN), UNO_HIGH);
    expect_said(image, 1, 1);
}

static void disarming_ends_a_game_or_a_win_with_no_signal(void **state)
{
    const struct image *image = open_image(state);
    set_switch(true);
    for (int rounds = 1; rounds <= 2; rounds++) {
        rig_play(rounds, ROBOT_STOPS);
        uno_run(uno, rounds == 1 ? UNO_MS(900) : UNO_S(600));
        assert_int_equal(uno_drive(uno, WIN_PIN), rounds == 1 ? UNO_LOW : UNO_HIGH);
        bounce(true, true);
        uno_run(uno, UNO_MS(53));
        assert_int_equal(uno_drive(uno, WIN_PIN), UNO_LOW);
        expect_stillness(UNO_S(1));
        expect_asleep(image->at_rest);
        set_switch(true);
        robot_new_game(&robot);
    }
    rig_play(2, ROBOT_STOPS);
    assert_int_equal(openings(&(struct uno_event){0}), 2);
    assert_printed("Game over", 0);
    expect_said(image, 3, 2);
}

static void hum_on_the_line_neither_disarms_it_nor_keeps_it_armed(void **state)
{
    open_image(state);
    set_switch(true);
    rig_play(2, ROBOT_STOPS);
    for (int closed = 1; closed >= 0; closed--) {
        for (int cycle = 0; cycle < 10; cycle++) {
            set_switch(!closed);
            uno_run(uno, UNO_MS(3));
            set_switch(closed);
            uno_run(uno, UNO_MS(17));
        }
        assert_int_equal(uno_drive(uno, WIN_PIN), closed ? UNO_HIGH : UNO_LOW);
    }
}

// One of four held buttons that lifts and comes down again confirms the wrong way of wiring.
static void a_slip_while_unarmed_leaves_no_pin_floating(void **state)
{
    const struct image *image = *state;
    rig_open_wired(image->name, "d5", BUTTONS_TO_GND);
    for (int button = 1; button <= 4; button++) {
        uno_press_at(uno, 0, button, UNO_S(2));
    }
    uno_button_at(uno, UNO_MS(1000), 4, false);
    uno_button_at(uno, UNO_MS(1100), 4, true);
    uno_run(uno, UNO_S(5));
    expect_asleep(image->at_rest);
    set_switch(true);
    robot_new_game(&robot);
    rig_play(2, ROBOT_STOPS);
    uno_run(uno, SAVING);
    assert_int_equal(openings(&(struct uno_event){0}), 1);
}

static void the_wiring_check_leaves_the_arming_pin_alone(void **state)
{
    (void)state;
    rig_open("board-armed", rig_wiring("d5"));
    set_switch(true);
    rig_boot();
    uno_serial_type(uno, "check\n");
    uno_run(uno, UNO_S(120));
    assert_printed("Fix:", 1);
    assert_printed("A4", 0);
    assert_int_equal(uno_drive(uno, ARM_PIN), UNO_PULLED_UP);
}

int main(int argc, char **argv)
{
    const struct rig_test tests[] = {
        TEST_EACH(solved_until_reset_it_is_quiet_deaf_and_asleep, solved_for_good, BARE_METAL),
        TEST(ten_wins_running_are_ten_pulses_of_the_set_length, BARE_METAL),
        TEST_EACH(a_turn_that_is_left_ends_and_an_hour_later_a_press_starts_a_game, steady,
                  BARE_METAL),
        TEST_EACH(unarmed_it_is_dark_deaf_and_asleep_whatever_spikes_come, armed, BARE_METAL),
        TEST_EACH(arming_starts_it_once_as_power_on_would, armed, BARE_METAL),
        TEST_EACH(disarming_ends_a_game_or_a_win_with_no_signal, armed, BARE_METAL),
        TEST_EACH(hum_on_the_line_neither_disarms_it_nor_keeps_it_armed, armed, BARE_METAL),
        TEST_EACH(a_slip_while_unarmed_leaves_no_pin_floating, armed, BARE_METAL),
        TEST(the_wiring_check_leaves_the_arming_pin_alone, BARE_METAL),
    };
    return rig_run(tests, COUNT(tests), argc > 1 ? argv[1] : NULL);
}
