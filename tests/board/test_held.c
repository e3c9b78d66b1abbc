// Every set of buttons held from power-on, on each of the three button circuits.
#include "rig.h"

#include <string.h>

enum { SETS = 16, WIN_PIN = PIN_A5 };

// In the greeting, the first turn, the failure signal, lit idle and dark idle.
static const uno_time holds[] = {UNO_MS(400), UNO_S(3), UNO_MS(6500), UNO_S(15), UNO_S(50)};

// Holds them on a board that has not run yet, and returns as the last is let go. They go one by
// one, `stagger` apart.
static void hold_from_power_on(unsigned held, uno_time length, uno_time stagger)
{
    uno_seed(uno, (uint32_t)(held + length / UNO_MS(1)));
    uno_set_bounce(uno, 0, UNO_MS(5));
    uno_time end = length;
    for (int button = 1; button <= COLOURS; button++) {
        if (held & BIT(button)) {
            uno_press_at(uno, 0, button, end);
            length = end;
            end += stagger;
        }
    }
    uno_set_bounce(uno, UNO_MS(3), UNO_MS(3));
    uno_run_to(uno, length);
}

static void hold(const char *image, const struct rig_way *way, unsigned held, uno_time length,
                 uno_time stagger)
{
    rig_open_wired(image, "d5", way->buttons_to);
    hold_from_power_on(held, length, stagger);
}

static void hurry(void)
{
    robot.period = UNO_MS(100);
    robot.hold = UNO_MS(50);
    robot.reaction = UNO_MS(10);
}

// In add the robot's own steps take in all four buttons.
static void expect_a_commanded_game_to_play(void)
{
    uno_run(uno, UNO_S(1));
    rig_set("game add");
    robot.game = ROBOT_ADD;
    hurry();
    rig_play(5, ROBOT_STOPS);
    assert_printed("Level cleared: 5\r\n", 1);
}

// Each set on one circuit, which is few enough for a sketch.
static void a_game_a_second_after_a_short_hold_plays(void **state)
{
    (void)state;
    for (unsigned held = 0; held < SETS; held += rig_is_sketch() ? rig_stride(5) : 1) {
        hold("simon-d5", &rig_ways[(held + 1) % COUNT(rig_ways)], held, UNO_MS(100), 0);
        expect_a_commanded_game_to_play();
    }
}

static void a_game_a_second_after_any_hold_plays(void **state)
{
    for (size_t trial = 0; trial < SETS * COUNT(holds); trial += rig_stride(11)) {
        uno_time stagger = (int)(trial % 3) * UNO_MS(170);
        hold("simon-d5", *state, trial % SETS, holds[trial / SETS], stagger);
        expect_a_commanded_game_to_play();
    }
}

static bool lock_has_opened(void)
{
    return rig_activations(WIN_PIN, UNO_HIGH, &(struct uno_event){0}) > 0;
}

// The images below take no command, so their game is the one of power-on, or one begun by a press.
static void expect_a_game_to_play(bool is_lock)
{
    hurry();
    rig_play(is_lock ? 3 : 8, is_lock ? ROBOT_STOPS : ROBOT_TIMES_OUT);
    assert_int_equal(lock_has_opened(), is_lock);
}

static void begin_by_a_press(bool may_be_missed)
{
    uno_time pressed = uno_now(uno);
    rig_press(2, UNO_MS(100));
    uno_run(uno, UNO_MS(100));
    if (may_be_missed && rig_count(UNO_TONES, pressed) == 0) {
        rig_press(2, UNO_MS(100));
    }
    robot_new_game(&robot);
}

static void try_without_commands(const char *image, const struct rig_way *way)
{
    bool is_lock = strstr(image, "lock");
    for (unsigned held = 0; held < SETS; held += rig_stride(5)) {
        hold(image, way, held, holds[0], 0);
        expect_a_game_to_play(is_lock);
        for (size_t i = 3; i < COUNT(holds); i++) {
            hold(image, way, held, holds[i], 0);
            uno_time let_go = uno_now(uno);
            robot_new_game(&robot);
            uno_run(uno, UNO_S(1));
            if (rig_count(UNO_TONES, let_go) == 0) { // or else letting go has begun one
                begin_by_a_press(held == 0xf && way->buttons_to == BUTTONS_TO_GND && i == 4);
            }
            expect_a_game_to_play(is_lock);
        }
    }
}

static void the_locked_image_plays(void **state)
{
    try_without_commands("board-lock-of-3", *state);
}

static void the_battery_image_plays(void **state)
{
    try_without_commands("simon-d5-battery", *state);
}

static void expect_asleep(void)
{
    uno_time since = uno_now(uno);
    for (int look = 0; look < 20; look++) {
        uno_run(uno, UNO_MS(97));
        assert_false(uno_timer_running(uno));
    }
    assert_int_equal(rig_count(UNO_LIGHTS, since), 0);
}

// The steady lock waits for ever in a turn that one press would win.
static void left_alone_it_sleeps_and_no_lock_opens(void **state)
{
    const char *images[] = {"board-lock-of-3", "board-steady-lock", "board-battery-lock-of-3"};
    for (size_t trial = 0; trial < COUNT(images) * SETS * 2; trial += rig_stride(11)) {
        bool until_dark = trial / SETS % 2;
        hold(images[trial / SETS / 2], *state, trial % SETS, until_dark ? UNO_S(50) : UNO_MS(500),
             0);
        uno_run(uno, UNO_S(300));
        expect_asleep();
        assert_false(lock_has_opened());
    }
}

// One press wins this lock, and on a wrong guess letting go looks like one.
static void letting_go_one_by_one_opens_no_lock(void **state)
{
    const struct rig_way *way = *state;
    for (unsigned trial = 0; trial < SETS * 8; trial += rig_stride(11)) {
        rig_open_wired("board-steady-lock", "d5", way->buttons_to);
        uno_set_analog(uno, 0, trial / SETS * 5); // which varies the sequence
        hold_from_power_on(trial % SETS, UNO_S(50), UNO_MS(100));
        uno_run(uno, UNO_S(20));
        assert_false(lock_has_opened());
    }
}

static void a_lock_that_the_first_press_wins_opens_as_it_is_let_go(void **state)
{
    hold("board-steady-lock", *state, 0, 0, 0);
    rig_play(1, ROBOT_STOPS);
    uno_run(uno, UNO_MS(50));
    assert_true(lock_has_opened());
}

// Two pins float under a guess of 5 V, and then all four look like pull-downs.
static void buttons_that_join_a_hold_do_not_confirm_a_wrong_guess(void **state)
{
    (void)state;
    for (uint32_t seed = 1; seed <= 4; seed++) {
        rig_open("simon-d5", rig_wiring("BUTTONS_TO=gnd"));
        uno_seed(uno, seed);
        for (int button = 1; button <= COLOURS; button++) {
            uno_time from = button == 2 || button == 3 ? UNO_MS(300) : 0;
            uno_press_at(uno, from, button, UNO_MS(500) - from);
        }
        uno_run(uno, UNO_S(1));
        assert_printed("wired to GND", 1);
    }
}

static void it_sleeps_while_they_are_held(void **state)
{
    for (unsigned held = 0; held < SETS; held++) {
        rig_open_wired("simon-d5", "d5", ((const struct rig_way *)*state)->buttons_to);
        for (int button = 1; button <= COLOURS; button++) {
            uno_break_button(uno, button, (held & BIT(button)) ? UNO_STUCK : UNO_SOUND);
        }
        uno_run(uno, UNO_S(50));
        expect_asleep();
    }
}

static void a_changed_mind_is_printed(void **state)
{
    (void)state;
    hold("simon-d5", &rig_ways[1], BIT(1) | BIT(4), UNO_MS(500), 0);
    uno_run(uno, UNO_S(1));
    const char *wrong = strstr(uno_serial_text(uno), "wired to 5V\r\n");
    assert_non_null(wrong);
    assert_non_null(strstr(wrong, "\nButtons: D9 D10 D11 D12, wired to GND\r\n"));
}

int main(int argc, char **argv)
{
    (void)argc;
    const struct rig_test tests[] = {
        TEST(a_game_a_second_after_a_short_hold_plays, ANY_IMAGE),
        TEST_EACH(a_game_a_second_after_any_hold_plays, rig_ways, LONG),
        TEST_EACH(the_locked_image_plays, rig_ways, BARE_METAL),
        TEST_EACH(the_battery_image_plays, rig_ways, BARE_METAL),
        TEST_EACH(left_alone_it_sleeps_and_no_lock_opens, rig_ways, BARE_METAL),
        TEST_EACH(letting_go_one_by_one_opens_no_lock, rig_ways, BARE_METAL),
        TEST_EACH(a_lock_that_the_first_press_wins_opens_as_it_is_let_go, rig_ways, BARE_METAL),
        TEST(buttons_that_join_a_hold_do_not_confirm_a_wrong_guess, ANY_IMAGE),
        TEST_EACH(it_sleeps_while_they_are_held, rig_ways, BARE_METAL),
        TEST(a_changed_mind_is_printed, ANY_IMAGE),
    };
    return rig_run(tests, COUNT(tests), argv[1]);
}
