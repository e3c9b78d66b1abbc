// Sketches that call sleep(): the Minimal example, a SimonSays with its parts, and two games.
#include "sketch.h"

#include <string.h>

enum { IS_IDLE = 2, ADCSRA = 0x7A, ADEN = 1 << 7 };

static void open_minimal(void)
{
    rig_open("uno/Minimal", rig_wiring("d5 BUTTONS_TO=gnd"));
}

static void expect_light_within(int button, uno_time limit)
{
    uno_time pressed = uno_now(uno);
    rig_press(button, UNO_MS(50));
    struct uno_event light = rig_event(UNO_LIGHTS, pressed, 0);
    assert_int_equal(light.colour, button);
    assert_in_range(light.start - pressed, 0, limit);
}

static void minimal_is_awake_for_under_a_tenth_of_a_game_and_keeps_its_pace(void **state)
{
    (void)state;
    open_minimal();
    uno_set_bounce(uno, UNO_MS(10), UNO_MS(10));
    rig_play(2, ROBOT_STOPS);
    sketch_assert_pace(uno_now(uno), 600, 600, 100);
    rig_play(4, ROBOT_ERRS);
    assert_in_range(uno_stats(uno).awake, 1, uno_now(uno) / 10);
}

static void minimal_takes_40_presses_a_second_and_no_spike(void **state)
{
    (void)state;
    open_minimal();
    robot.period = UNO_MS(25);
    robot.hold = UNO_US(12500);
    rig_play(6, ROBOT_TIMES_OUT);
    uno_run(uno, UNO_MS(10));
    uno_time since = uno_now(uno);
    for (int spike = 0; spike < 200; spike++) {
        uno_spike_at(uno, uno_now(uno), spike % COLOURS + 1, UNO_US(100));
        uno_run(uno, UNO_US(3037));
    }
    assert_int_equal(rig_count(UNO_LIGHTS, since), 0);
    expect_light_within(robot_due(&robot, 0), UNO_MS(1));
}

static void minimal_powers_down_and_any_button_wakes_it_and_counts(void **state)
{
    (void)state;
    open_minimal();
    for (int button = 1; button <= COLOURS; button += (int)rig_stride(COLOURS)) {
        uno_run(uno, UNO_S(40));
        assert_int_equal(uno_state(uno), UNO_POWERED_DOWN);
        assert_false(uno_peek(uno, ADCSRA) & ADEN);
        uno_spike_at(uno, uno_now(uno), button, UNO_US(50));
        uno_run(uno, UNO_MS(200));
        assert_int_equal(uno_state(uno), UNO_POWERED_DOWN);
        expect_light_within(button, UNO_US(1800)); // the crystal takes 1 ms
        assert_true(uno_peek(uno, ADCSRA) & ADEN);
        robot_new_game(&robot);
        assert_true(robot_watch(&robot));
    }
}

static void minimal_lets_go_of_a_led_that_is_shorted_while_it_sleeps(void **state)
{
    (void)state;
    open_minimal();
    uno_allow_shorts(uno, UNO_MS(1));
    uno_run(uno, UNO_MS(50));
    assert_int_equal(uno_leds(uno), BIT(1));
    uno_tie(uno, 5, UNO_TIED_TO_GND);
    uno_run(uno, UNO_S(10));
    assert_in_range(uno_longest_short(uno, 5), 1, UNO_MS(1));
}

static void move_to(const char *image, const char *breadboard)
{
    uint8_t eeprom[UNO_EEPROM_SIZE];
    uno_run(uno, UNO_MS(200));
    memcpy(eeprom, uno_eeprom(uno), sizeof eeprom);
    rig_open(image, rig_wiring(breadboard));
    memcpy(uno_eeprom(uno), eeprom, sizeof eeprom);
}

static void minimal_and_the_images_keep_each_others_records(void **state)
{
    (void)state;
    rig_open("../simon-d5", rig_wiring("d5"));
    rig_boot();
    rig_set("game reverse");
    rig_play(1, ROBOT_STOPS);
    move_to("uno/Minimal", "d5 BUTTONS_TO=gnd");
    rig_play(3, ROBOT_STOPS);
    move_to("../simon-d5", "d5");
    rig_boot();
    assert_string_equal(rig_type("scores\n"), "solo arcade: 3\r\nreverse arcade: 1\r\n");
}

static void open_sleeping(char kind, enum buttons_to buttons_to)
{
    rig_open_wired("uno/sleeping", "d5", buttons_to);
    uno_eeprom(uno)[0] = (uint8_t)kind;
}

static void a_move_counts_after_power_down_on_each_circuit(void **state)
{
    open_sleeping(0, ((const struct rig_way *)*state)->buttons_to);
    uno_run(uno, UNO_MS(100));
    rig_menu("22"); // steady, which has no time limit
    for (int round = 1; round <= 2; round++) {
        assert_true(robot_watch(&robot));
        uno_run(uno, UNO_S(25)); // by when the circuit has stopped peeking at its pins
        assert_int_equal(uno_state(uno), UNO_POWERED_DOWN);
        assert_int_equal(uno_drive(uno, IS_IDLE), UNO_HIGH);
        rig_play(1, ROBOT_STOPS);
        assert_int_equal(uno_drive(uno, IS_IDLE), UNO_LOW);
    }
    rig_play(0, ROBOT_ERRS);
    uno_run(uno, UNO_S(1));
    assert_printed("which takes 55 ms to print\r\n", 1);
}

static void with_a_console_it_stays_able_to_listen(void **state)
{
    (void)state;
    sketch_open(D5_SCRIPT(DO(IN_SETUP, BEGIN_CONSOLE)), rig_wiring("d5"));
    rig_boot();
    rig_set("style steady"); // which waits for a move with no deadline
    uno_run(uno, UNO_S(5));
    assert_int_equal(uno_stats(uno).powered_down, 0);
    assert_in_range(uno_stats(uno).awake, 1, uno_now(uno) / 4);
    assert_non_null(strstr(rig_type("status\n"), "style: steady\r\nlength: 100\r\n"));
}

static void arming_wakes_a_prop_and_its_pulse_ends_on_time(void **state)
{
    (void)state;
    open_sleeping('p', rig_ways[0].buttons_to);
    uno_run(uno, UNO_S(2));
    assert_int_equal(uno_state(uno), UNO_POWERED_DOWN);
    uno_tie(uno, PIN_A4, UNO_TIED_TO_GND);
    uno_run(uno, UNO_S(2));
    assert_int_equal(uno_count(uno, UNO_LIGHTS), COLOURS); // the greeting
    assert_int_equal(uno_state(uno), UNO_POWERED_DOWN);
    for (const char *step = "213"; *step; step++) {
        robot_press(&robot, *step - '0');
    }
    uno_run(uno, UNO_S(5));
    struct uno_event pulse = {0};
    assert_int_equal(rig_activations(PIN_A5, UNO_HIGH, &pulse), 1);
    assert_ms(pulse.end - pulse.start, 3000);
    assert_int_equal(uno_state(uno), UNO_POWERED_DOWN);
}

// The breadboard has one panel at a time. The other game runs on, with nobody at its buttons.
static void either_of_two_games_plays_and_sounds_while_the_first_sleeps(void **state)
{
    (void)state;
    rig_open("uno/two_games", rig_wiring("LEDS=2,3,13 BUTTONS=A1,A2,A3 BUZZER=A4 BUTTONS_TO=gnd"));
    rig_play(2, ROBOT_STOPS);
    sketch_assert_pace(uno_now(uno), 800, 420, 50);
    uno_time since = uno_now(uno);
    rig_play(1, ROBOT_ERRS);
    assert_hz(rig_event(UNO_TONES, robot.last_press, 1).hz, 42);
    assert_true(rig_count(UNO_TONES, since) > 7);
    move_to("uno/two_games", "d5 BUTTONS_TO=gnd");
    rig_play(2, ROBOT_STOPS);
    move_to("uno/two_games", "d5 BUTTONS_TO=gnd");
    rig_await("2 and 3");
}

int main(int count, char **arguments)
{
    static const struct rig_test tests[] = {
        TEST(minimal_is_awake_for_under_a_tenth_of_a_game_and_keeps_its_pace, ANY_IMAGE),
        TEST(minimal_takes_40_presses_a_second_and_no_spike, ANY_IMAGE),
        TEST(minimal_powers_down_and_any_button_wakes_it_and_counts, ANY_IMAGE),
        TEST(minimal_lets_go_of_a_led_that_is_shorted_while_it_sleeps, ANY_IMAGE),
        TEST(minimal_and_the_images_keep_each_others_records, ANY_IMAGE),
        TEST_EACH(a_move_counts_after_power_down_on_each_circuit, rig_ways, ANY_IMAGE),
        TEST(with_a_console_it_stays_able_to_listen, ANY_IMAGE),
        TEST(arming_wakes_a_prop_and_its_pulse_ends_on_time, ANY_IMAGE),
        TEST(either_of_two_games_plays_and_sounds_while_the_first_sleeps, ANY_IMAGE),
    };
    return rig_run(tests, COUNT(tests), count > 1 ? arguments[1] : NULL);
}
