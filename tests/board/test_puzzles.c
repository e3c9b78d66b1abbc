// SEQUENCE, START and CODE. mk/board-tests.mk has the options of these images.
#include "behaviour.h"
#include "flashes.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CODE "113424312213441232"

static bool lock_is_open(void)
{
    return uno_drive(uno, PIN_A5) == UNO_HIGH;
}

static const char *const sequences[] = {"board-sequence", "board-sequence-battery"};

static void every_game_has_the_sequence_from_its_start(void **state)
{
    rig_open(*(const char **)*state, rig_wiring("d5"));
    expect_shown(0, "224");
    enter("21");
    uno_run(uno, UNO_MS(1900)); // the failure signal
    expect_shown(uno_now(uno), "224");
    enter("224");
    expect_shown(uno_now(uno), "2241");
    enter("2241");
    expect_shown(uno_now(uno), "22413");
    assert_false(lock_is_open());
    enter("22413");
    assert_true(lock_is_open());
}

static void a_start_shows_the_same_steps_that_the_rounds_would_have(void **state)
{
    (void)state;
    rig_open_d5();
    rig_boot();
    rig_set("seed 7");
    rig_play(5, ROBOT_TIMES_OUT);
    struct robot from_one = robot;
    rig_open("board-start", rig_wiring("d5"));
    rig_boot();
    rig_set("seed 7");
    robot.start = 5;
    rig_play(1, ROBOT_TIMES_OUT);
    assert_int_equal(robot.length, 6);
    assert_memory_equal(robot.sequence, from_one.sequence, 6 * sizeof *robot.sequence);
    assert_printed("Level cleared: 5\r\n", 1);
}

// Drawing them all is the longest that the main loop ever looks away from a driven pin.
static void a_short_is_let_go_while_100_first_steps_are_drawn(void **state)
{
    (void)state;
    for (int us = 0; us < 2000; us += 50) {
        rig_open("board-start-100-lamps", rig_wiring("LEDS_OFF=driven"));
        uno_allow_shorts(uno, UNO_MS(1));
        uno_run_to(uno, rig_event(UNO_LIGHTS, 0, 3).end + UNO_US(us));
        uno_tie(uno, 5, UNO_TIED_TO_5V);
        uno_run(uno, UNO_MS(5));
        assert_in_range(uno_longest_short(uno, 5), 1, UNO_MS(1));
    }
}

static const struct image {
    const char *name;
    enum uno_state at_rest;
} codes[] = {{"board-code", UNO_IDLE}, {"board-code-battery", UNO_POWERED_DOWN}};

static void a_code_of_18_opens_it_from_the_dark_and_is_never_shown(void **state)
{
    const struct image *image = *state;
    for (size_t way = 0; way < COUNT(rig_ways); way++) {
        rig_open_wired(image->name, "d5", rig_ways[way].buttons_to);
        uno_set_bounce(uno, UNO_MS(5), UNO_MS(5));
        expect_shown(0, "1234"); // the greeting
        uno_run(uno, UNO_S(61)); // it may look at its buttons once more
        expect_asleep(image->at_rest);
        uno_time since = uno_now(uno);
        enter(CODE);
        assert_true(lock_is_open());
        assert_int_equal(rig_count(UNO_TONES, since), strlen(CODE));
        expect_shown(since, CODE);
    }
}

static void half_a_code_is_forgotten_after_10_s(void **state)
{
    const struct image *image = *state;
    for (int gap = 9900; gap <= 10100; gap += 200) {
        rig_open(image->name, rig_wiring("d5"));
        uno_run(uno, UNO_S(1));
        enter("113424312");
        uno_run(uno, UNO_MS(gap - 400));
        enter(gap < 10000 ? &CODE[9] : CODE);
        assert_true(lock_is_open());
    }
}

static void lean(unsigned buttons, uno_time hold)
{
    for (int button = 1; button <= COLOURS; button++) {
        if (buttons & BIT(button)) {
            uno_press_at(uno, uno_now(uno), button, hold + UNO_MS(100) * button);
        }
    }
    uno_run(uno, hold + UNO_S(3));
}

static void buttons_held_from_power_on_are_no_part_of_the_code(void **state)
{
    const struct rig_way *way = *state;
    const char *fixed =
        way->buttons_to == BUTTONS_TO_5V ? "board-short-code-5v" : "board-short-code-gnd";
    for (unsigned trial = 0; trial < 2 * 16; trial++) {
        rig_open_wired(trial < 16 ? "board-short-code" : fixed, "d5", way->buttons_to);
        lean(trial % 16, UNO_MS(500));
        enter("11342");
        assert_true(lock_is_open());
        assert_printed("Wrong code", 0);
    }
}

static void the_code_works_straight_after_a_lean_on_every_button(void **state)
{
    rig_open_wired("board-short-code", "d5", ((const struct rig_way *)*state)->buttons_to);
    rig_boot();
    enter("1");
    uno_run(uno, UNO_MS(300));
    lean(ALL_LEDS, UNO_S(13));
    assert_printed("Wrong code", 1);
    enter("11342");
    assert_true(lock_is_open());
}

static void after_a_hasty_retry_the_first_whole_entry_opens(void **state)
{
    rig_open_wired("board-short-code", "d5", ((const struct rig_way *)*state)->buttons_to);
    rig_boot();
    enter("11343");
    uno_run(uno, UNO_MS(400));
    enter("11342");
    uno_run(uno, UNO_S(3));
    enter("11342");
    assert_true(lock_is_open());
    assert_printed("Wrong code", 1);
}

static int roll(int least, int most)
{
    return least + (int)(lrand48() % (most - least + 1));
}

// Every button goes down, and fingers slip. Returns as the last hand comes off.
static void lean_and_slip(void)
{
    uno_time start = uno_now(uno);
    uno_time end = start + UNO_MS(roll(1000, 30000));
    for (int button = 1; button <= COLOURS; button++) {
        uno_button_at(uno, start == 0 ? 0 : start + UNO_MS(roll(0, 300)), button, true);
        uno_button_at(uno, end + UNO_MS(roll(0, 300)), button, false);
    }
    for (uno_time at = start + UNO_MS(400); at < end - UNO_MS(500); at += UNO_MS(roll(500, 9000))) {
        int button = roll(1, COLOURS);
        uno_button_at(uno, at, button, false);
        uno_button_at(uno, at + UNO_MS(roll(5, 400)), button, true);
    }
    uno_run_to(uno, end + UNO_MS(320));
}

// From power-on, a slip looks just like a press on the other circuit.
static void however_players_lean_no_pin_makes_a_try_and_the_code_opens(void **state)
{
    srand48(2);
    for (uint32_t trial = 0; trial < 80; trial += rig_stride(5)) {
        bool have_worked = trial % 2;
        struct wiring wiring = rig_wiring("d5");
        wiring.buttons_to = ((const struct rig_way *)*state)->buttons_to;
        wiring.capacitors = trial / 2 % 4 == 0;
        rig_open("board-short-code", wiring);
        uno_seed(uno, trial + 1);
        uno_set_bounce(uno, UNO_MS(3), UNO_MS(3));
        if (have_worked) {
            rig_boot();
            enter("2");
            uno_run(uno, UNO_MS(300));
        }
        lean_and_slip();
        assert_true(!have_worked || rig_printed("wired to") == 1);
        // A pin with a capacitor can take 2 s to show that the hand has gone. Then the verdict.
        uno_run(uno, UNO_S(3));
        uno_serial_clear(uno);
        uno_run(uno, UNO_S(10));
        assert_printed("Wrong code", 0);
        expect_stillness(UNO_MS(roll(1, 70000)));
        enter("11342");
        uno_run(uno, UNO_MS(50));
        assert_int_equal(rig_activations(PIN_A5, UNO_HIGH, &(struct uno_event){0}), 1);
        assert_true(lock_is_open());
    }
}

// The spike starts a sensing of 20 ms, which then reads the pins as the button bounces open.
static void a_spike_before_a_release_does_not_double_the_press(void **state)
{
    for (uint32_t trial = 0; trial < 40; trial++) {
        rig_open_wired("board-short-code", "d5", ((const struct rig_way *)*state)->buttons_to);
        uno_seed(uno, trial + 1);
        uno_set_bounce(uno, UNO_MS(10), UNO_MS(10));
        uno_run(uno, UNO_S(1));
        for (const char *step = "11342"; *step; step++) {
            int button = *step - '0';
            uno_spike_at(uno, uno_now(uno) + UNO_MS(70) + UNO_US(250) * trial, button % COLOURS + 1,
                         UNO_US(50));
            rig_press(button, UNO_MS(90));
            uno_run(uno, UNO_MS(300));
        }
        assert_true(lock_is_open());
    }
}

// A sensing reads the pins for an instant, 20 ms after a change.
static void a_spike_during_a_reading_is_no_press(void **state)
{
    rig_open_wired("board-short-code", "d5", ((const struct rig_way *)*state)->buttons_to);
    for (uno_time offset = UNO_MS(19); offset < UNO_MS(21); offset += UNO_US(70)) {
        uno_power_on(uno);
        uno_run(uno, UNO_S(1));
        for (const char *step = "11342"; *step; step++) {
            int other = (*step - '0') % COLOURS + 1;
            uno_spike_at(uno, uno_now(uno) + offset, other, UNO_US(100));
            uno_spike_at(uno, uno_now(uno) + UNO_MS(90) + offset, other, UNO_US(100));
            rig_press(*step - '0', UNO_MS(90));
            uno_run(uno, UNO_MS(300));
        }
        assert_true(lock_is_open());
    }
}

// While the first press since power-on lasts, the way that the buttons are wired is in doubt.
static void a_jammed_button_neither_holds_up_a_win_nor_opens_the_lock_when_freed(void **state)
{
    (void)state;
    for (int last_jams_too = 0; last_jams_too <= 1; last_jams_too++) {
        rig_open("board-code-of-3", rig_wiring("d5"));
        rig_boot();
        uno_press_at(uno, uno_now(uno), 4, UNO_S(600));
        uno_run(uno, UNO_S(30));
        enter("21");
        uno_run(uno, UNO_MS(300));
        uno_press_at(uno, uno_now(uno), 3, last_jams_too ? UNO_S(300) : UNO_MS(100));
        uno_run(uno, UNO_MS(200));
        assert_int_equal(lock_is_open(), !last_jams_too);
        uno_run(uno, UNO_S(1000));
        assert_int_equal(rig_activations(PIN_A5, UNO_HIGH, &(struct uno_event){0}), !last_jams_too);
        enter("213");
        assert_true(lock_is_open());
    }
}

static void guess_at(const char *image, const char *style, const char *guess,
                     struct behaviour *seen)
{
    char line[32];
    snprintf(line, sizeof line, "set style %s\nfollow\n", style);
    rig_open(image, rig_wiring("d5"));
    rig_boot();
    rig_type(line);
    enter(guess);
    uno_time last_press = uno_now(uno);
    uno_run(uno, UNO_S(20));
    assert_int_equal(rig_leds_at(last_press + UNO_MS(400)), ALL_LEDS);
    assert_printed("Wrong code\r\n", 1);
    assert_int_equal(rig_activations(PIN_A5, UNO_HIGH, &(struct uno_event){0}), 0);
    behaviour_note(seen);
    assert_true(seen->count >= 2 * strlen(guess));
}

static const char *const styles[] = {"arcade", "steady", "classic", "relaxed"};

// The presses are the same and the codes differ, so nothing at all may.
static void a_near_miss_is_the_same_as_a_far_one(void **state)
{
    static struct behaviour near, far;
    static const char *const guesses[] = {"113424312213441231", "213424312213441232"};
    for (size_t i = 0; i < COUNT(guesses); i++) {
        guess_at("board-code", *(const char **)*state, guesses[i], &near);
        guess_at("board-other-code", *(const char **)*state, guesses[i], &far);
        assert_memory_equal(&near, &far, sizeof near);
    }
}

static void ask_everything(const char *image, char *answers, size_t size)
{
    static const char *const paths[] = {"431", "432", "433"};
    rig_open(image, rig_wiring("d5"));
    rig_boot();
    enter(strcmp(image, "board-code") == 0 ? CODE : "434343434343434343");
    assert_true(lock_is_open());
    uno_run(uno, UNO_S(6));
    uno_time since = uno_now(uno);
    rig_type("help\nstatus\nscores\nlast\nlongest\nfollow\nnew\n");
    expect_stillness(UNO_S(5));
    assert_int_equal(rig_count(UNO_LIGHTS, since), 0);
    for (size_t i = 0; i < COUNT(paths); i++) {
        rig_menu(paths[i]);
        uno_run(uno, UNO_MS(100));
        expect_stillness(UNO_S(5));
    }
    snprintf(answers, size, "%s", uno_serial_text(uno));
}

static void no_command_or_replay_tells_one_code_from_another(void **state)
{
    (void)state;
    char first[2000], second[2000];
    ask_everything("board-code", first, sizeof first);
    ask_everything("board-other-code", second, sizeof second);
    assert_non_null(strstr(first, "no game has scored yet"));
    assert_string_equal(first, second);
}

int main(int argc, char **argv)
{
    const struct rig_test tests[] = {
        TEST_EACH(every_game_has_the_sequence_from_its_start, sequences, BARE_METAL),
        TEST(a_start_shows_the_same_steps_that_the_rounds_would_have, BARE_METAL),
        TEST(a_short_is_let_go_while_100_first_steps_are_drawn, BARE_METAL),
        TEST_EACH(a_code_of_18_opens_it_from_the_dark_and_is_never_shown, codes, BARE_METAL),
        TEST_EACH(half_a_code_is_forgotten_after_10_s, codes, BARE_METAL),
        TEST_EACH(buttons_held_from_power_on_are_no_part_of_the_code, rig_ways, BARE_METAL),
        TEST_EACH(the_code_works_straight_after_a_lean_on_every_button, rig_ways, BARE_METAL),
        TEST_EACH(after_a_hasty_retry_the_first_whole_entry_opens, rig_ways, BARE_METAL),
        TEST_EACH(a_spike_before_a_release_does_not_double_the_press, rig_ways, BARE_METAL),
        TEST_EACH(a_spike_during_a_reading_is_no_press, rig_ways, BARE_METAL),
        TEST_EACH(however_players_lean_no_pin_makes_a_try_and_the_code_opens, rig_ways, BARE_METAL),
        TEST(a_jammed_button_neither_holds_up_a_win_nor_opens_the_lock_when_freed, BARE_METAL),
        TEST_EACH(a_near_miss_is_the_same_as_a_far_one, styles, BARE_METAL),
        TEST(no_command_or_replay_tells_one_code_from_another, BARE_METAL),
    };
    return rig_run(tests, COUNT(tests), argc > 1 ? argv[1] : NULL);
}
