// A prop's buttons may be at the end of metres of wire, which pick up pulses and hum.
#include "room.h"

#define LONGEST_PULSE UNO_MS(2)

static const int mains_rates[] = {50, 60, 100, 120};

static const struct prop {
    const char *name; // cppcheck-suppress unusedStructMember ; the rig reads it
    const char *image;
    enum buttons_to buttons_to;
    const char *code;
} props[] = {
    {"sensed, to 5 V", "board-short-code", BUTTONS_TO_5V, "11342"},
    {"sensed, to GND", "board-short-code", BUTTONS_TO_GND, "11342"},
    {"sensed, with pull-ups", "board-short-code", BUTTONS_TO_GND_PULLUPS, "11342"},
    {"given, to 5 V", "board-short-code-5v", BUTTONS_TO_5V, "11342"},
    {"given, to GND", "board-short-code-gnd", BUTTONS_TO_GND, "11342"},
    {"given, with pull-ups", "board-short-code-gnd", BUTTONS_TO_GND_PULLUPS, "11342"},
    {"battery, to 5 V", "board-code-battery", BUTTONS_TO_5V, "113424312213441232"},
    {"battery, to GND", "board-code-battery", BUTTONS_TO_GND, "113424312213441232"},
    {"battery, with pull-ups", "board-code-battery", BUTTONS_TO_GND_PULLUPS, "113424312213441232"},
};

static void hum(unsigned lines, uno_time start, uno_time width, int rate, uno_time duration)
{
    for (int button = 1; button <= COLOURS; button++) {
        if (lines & BIT(button)) {
            uno_hum_at(uno, start, button, width, rate, duration);
        }
    }
}

static void enter_at_ten_a_second(const char *steps)
{
    uno_set_bounce(uno, UNO_MS(5), UNO_MS(5));
    for (; *steps; steps++) {
        rig_press(*steps - '0', UNO_MS(40));
        uno_run(uno, UNO_MS(60));
    }
}

static void single_pulses_make_no_press(void **state)
{
    const struct prop *prop = *state;
    rig_open_wired(prop->image, "d5", prop->buttons_to);
    uno_run(uno, UNO_S(1));
    for (unsigned pulse = 0; pulse < 60; pulse++) {
        hum(pulse % 15 + 1, uno_now(uno), LONGEST_PULSE >> pulse % 4, 1, 1);
        expect_stillness(UNO_MS(10 + 7 * pulse));
    }
    enter_at_ten_a_second(prop->code);
    assert_true(room_is_open());
}

// Each trial has another rate, width, set of lines and phase. Half hum from power-on.
static void hum_makes_no_press_and_loses_none(void **state)
{
    enum { TRIALS = 4 * 2 * 2 * 2 * 20 };
    const struct prop *prop = *state;
    for (unsigned trial = 0; trial < TRIALS; trial += rig_stride(171)) {
        int rate = mains_rates[trial % 4];
        uno_time width = trial / 4 % 2 ? LONGEST_PULSE : UNO_US(300);
        unsigned lines = trial / 8 % 2 ? ALL_LEDS : BIT(trial / 32 % COLOURS + 1);
        uno_time start = UNO_S(trial / 16 % 2) + UNO_MS(trial / 32);
        rig_open_wired(prop->image, "d5", prop->buttons_to);
        uno_seed(uno, trial + 1);
        hum(lines, start, width, rate, UNO_S(10));
        uno_run(uno, UNO_S(2));
        size_t lights = uno_count(uno, UNO_LIGHTS);
        enter_at_ten_a_second(prop->code);
        if (lights != COLOURS || !room_is_open()) {
            fail_msg("trial %u: %zu lights with the greeting's, and the lock is %s:\n%s", trial,
                     lights, room_is_open() ? "open" : "shut", uno_serial_text(uno));
        }
    }
}

static void bouncing_presses_at_ten_a_second_all_count(void **state)
{
    const struct prop *prop = *state;
    for (uint32_t seed = 1; seed <= 40; seed += rig_stride(40)) {
        rig_open_wired(prop->image, "d5", prop->buttons_to);
        uno_seed(uno, seed);
        uno_run(uno, UNO_S(1));
        enter_at_ten_a_second(prop->code);
        assert_true(room_is_open());
    }
}

static const char *const games[] = {"board-locked", "board-remembering"};

static void hum_starts_no_game(void **state)
{
    room_open(*(const char **)*state);
    uno_run(uno, UNO_S(60));
    hum(ALL_LEDS, uno_now(uno), LONGEST_PULSE, 100, UNO_S(3));
    expect_stillness(UNO_S(3));
    uno_time since = uno_now(uno);
    enter("1");
    assert_int_equal(rig_count(UNO_TONES, since), 1);
}

static void a_pin_must_hold_still_for_2_56_ms(void **state)
{
    (void)state;
    room_open("board-short-code-5v");
    rig_press(1, UNO_US(2500));
    expect_stillness(UNO_S(1));
    uno_time since = uno_now(uno);
    rig_press(1, UNO_US(2620));
    assert_in_range(rig_event(UNO_LIGHTS, since, 0).start - since, UNO_US(2540), UNO_US(3200));
}

static void commands_get_through_ten_seconds_of_hum(void **state)
{
    rig_open_wired("board-master", "d5", ((const struct rig_way *)*state)->buttons_to);
    rig_boot();
    for (int button = 1; button <= COLOURS; button++) { // staggered, so some pin is always moving
        hum(BIT(button), uno_now(uno) + UNO_MS(5) * button, UNO_US(300), 50, UNO_S(12));
    }
    rig_type("follow\n");
    uno_run(uno, UNO_S(10));
    assert_printed("Press", 0);
    assert_printed("Wrong code", 0);
    assert_answer("solve", "Solved");
    assert_true(room_is_open());
}

static void a_shorted_led_is_let_go_within_1_ms(void **state)
{
    (void)state;
    for (int trial = 0; trial < 100; trial += (int)rig_stride(15)) {
        room_open("board-master");
        uno_allow_shorts(uno, UNO_MS(1));
        hum(trial % 2 ? ALL_LEDS : 0, uno_now(uno), LONGEST_PULSE, 100, UNO_S(1));
        rig_type("follow\n");
        rig_press(1, UNO_MS(30) + UNO_US(100) * trial);
        assert_int_equal(uno_leds(uno), BIT(1));
        uno_tie(uno, 5, UNO_TIED_TO_GND);
        uno_run(uno, UNO_MS(5));
        assert_in_range(uno_longest_short(uno, 5), 1, UNO_MS(1));
    }
}

int main(int argc, char **argv)
{
    const struct rig_test tests[] = {
        TEST_EACH(single_pulses_make_no_press, props, BARE_METAL),
        TEST_EACH(hum_makes_no_press_and_loses_none, props, BARE_METAL),
        TEST_EACH(bouncing_presses_at_ten_a_second_all_count, props, BARE_METAL),
        TEST_EACH(hum_starts_no_game, games, BARE_METAL),
        TEST(a_pin_must_hold_still_for_2_56_ms, BARE_METAL),
        TEST_EACH(commands_get_through_ten_seconds_of_hum, rig_ways, BARE_METAL),
        TEST(a_shorted_led_is_let_go_within_1_ms, BARE_METAL),
    };
    return rig_run(tests, COUNT(tests), argc > 1 ? argv[1] : NULL);
}
