// Sharing the board with a sketch: callbacks, a slow loop(), and the sketch's own pins and Serial.
#include "sketch.h"

#include <stdio.h>
#include <string.h>

#define REPORTS                                                                                    \
    CALL(ON_CLEARED, REPORT, 1), CALL(ON_GAME_OVER, REPORT, 2), CALL(ON_WIN, REPORT, 3),           \
        CALL(ON_RECORD, REPORT, 4)

static void events_come_once_and_in_order(void **state)
{
    (void)state;
    sketch_open_d5(
        D5_SCRIPT(SETUP(SET_LENGTH, 2), SETUP(SET_STYLE, STEADY), DO(IN_SETUP, BEGIN), REPORTS));
    uno_serial_type(uno, "set length 1\nhelp\n"); // with no console, these are the sketch's
    rig_play(1, ROBOT_ERRS);
    robot_new_game(&robot);
    rig_play(2, ROBOT_STOPS);
    uno_run(uno, UNO_MS(100));
    assert_string_equal(uno_serial_text(uno), "report 1: 1 1 1\r\n"
                                              "report 2: 1 1 1\r\n"
                                              "report 4: 1 1 1\r\n"
                                              "report 1: 1 1 1\r\n"
                                              "report 1: 2 2 2\r\n"
                                              "report 3: 2 2 2\r\n"
                                              "report 4: 2 2 2\r\n");
}

// The time that the callback took is not taken off the new game's pause. The record is saved first.
static void callback_may_wait_and_start_a_game(void **state)
{
    (void)state;
    sketch_open_d5(D5_SCRIPT(SETUP(SET_LENGTH, 1), SETUP(SET_STYLE, STEADY),
                             DO(IN_SETUP, BEGIN_CONSOLE), CALL(ON_WIN, DELAY, 700),
                             CALL(ON_WIN, SET_LENGTH, 2), CALL(ON_RECORD, REPORT, 4)));
    rig_play(1, ROBOT_STOPS);
    uno_time won = robot.last_press;
    assert_near(UNO_TO_MS(rig_event(UNO_LIGHTS, uno_now(uno), 0).start - won), 24 * 3.4 + 700 + 500,
                8);
    assert_printed("Level cleared: 1\r\nYou win!\r\nNew high score!\r\nreport 4: 1 0 1\r\n", 1);
}

// The game's buzzer is on D3, so that the breadboard's, on D4, sounds only the sketch's tone.
static void a_callback_that_waits_has_silence_a_saved_record_and_its_own_tone(void **state)
{
    (void)state;
    rig_open("uno/own_tone", rig_wiring("d5"));
    rig_play(1, ROBOT_STOPS);
    assert_hz(rig_event(UNO_TONES, 0, 0).hz, 880);
    assert_int_equal(uno_drive(uno, 3), UNO_RELEASED);
    assert_true(uno_now(uno) < robot.last_press + UNO_S(1));
    uno_power_on(uno);
    rig_await("Record: 1");
}

// The greeting's first tone.
static void it_sounds_beside_a_catch_all_handler_and_analog_write(void **state)
{
    (void)state;
    rig_open("uno/timer_sharing", rig_wiring("d5"));
    assert_hz(rig_event(UNO_TONES, 0, 0).hz, 262);
}

// The sketch's tone lasts 300 ms, and the greeting's notes begin every 200.
static void a_sketchs_tone_on_another_pin_keeps_its_pitch_and_the_game_sounds_again(void **state)
{
    (void)state;
    rig_open("uno/own_tone", rig_wiring("BUZZER=2"));
    struct uno_event own = rig_event(UNO_TONES, 0, 0);
    assert_hz(own.hz, 1000);
    assert_ms(own.end - own.start, 300);
    rig_open("uno/own_tone", rig_wiring("BUZZER=3"));
    assert_hz(rig_event(UNO_TONES, UNO_MS(100), 0).hz, 330); // the rest of the second note
}

static void a_pulse_ends_on_time_in_a_sketch_that_stops_updating(void **state)
{
    (void)state;
    rig_open("uno/solved_once", rig_wiring("d5"));
    rig_play(2, ROBOT_STOPS);
    uno_run(uno, UNO_S(2));
    struct uno_event pulse = {0};
    assert_int_equal(rig_activations(PIN_A5, UNO_LOW, &pulse), 1);
    assert_in_range(pulse.end - pulse.start, UNO_MS(1498), UNO_MS(1500));
}

static void a_sketchs_own_lights_and_ladder_play(void **state)
{
    (void)state;
    rig_open("uno/own_parts", rig_wiring("d5"));
    assert_true(robot_watch(&robot));
    uno_set_analog(uno, 0, 1000U * (unsigned)robot_due(&robot, 0));
    rig_await("Level cleared: 1");
    for (int pin = 9; pin <= 12; pin++) {
        assert_int_equal(rig_activations(pin, UNO_PULLED_UP, &(struct uno_event){0}), 0);
    }
}

static const struct loop {
    const char *name; // cppcheck-suppress unusedStructMember ; the rig reads it
    int32_t begin;
    int32_t delay;
} loops[] = {
    {"20 ms", BEGIN_CONSOLE, 20},
    {"20 ms, plain Stream", BEGIN_PLAIN_CONSOLE, 20},
    {"no delay, plain Stream", BEGIN_PLAIN_CONSOLE, 0},
};

// `add` takes presses with no showing in between, and prints lines fastest.
static void nothing_is_lost(void **state)
{
    const struct loop *row = *state;
    sketch_open_d5(D5_PINS_SCRIPT(SETUP(SET_GAME, ADD), SETUP(SET_STYLE, STEADY),
                                  DO(IN_SETUP, row->begin), CALL(IN_LOOP, DELAY, row->delay)));
    uno_set_bounce(uno, UNO_MS(10), UNO_MS(10));
    robot.game = ROBOT_ADD;
    robot.period = UNO_S(1) / 6;
    robot.hold = UNO_MS(60);
    rig_play(1, ROBOT_STOPS);
    uno_serial_type(uno, "help\n");
    rig_play(6, ROBOT_STOPS);
    for (int level = 1; level <= 7; level++) {
        rig_await("\nLevel cleared: %d\r\n", level);
    }
    rig_await("\nseed takes random or 1 to 65535\r\n");

    static const char paste[] =
        "set game reverse\nset length 31\nset sound off\nset seed 77\nstatus\n";
    _Static_assert(sizeof paste - 1 == 64, "the longest paste that is promised");
    uno_serial_type(uno, paste);
    rig_await("game: reverse\r\nstyle: steady\r\nlength: 31\r\nsound: off\r\nseed: 77\r\n");
    assert_null(strstr(uno_serial_text(uno), "Error"));
    assert_null(strstr(uno_serial_text(uno), "Game over"));
}

static void press_lights_within_2_ms_while_printing_and_saving(void **state)
{
    (void)state;
    rig_open("uno/Simon", rig_wiring("d5"));
    rig_boot();
    rig_set("style steady");
    uno_time worst = 0;
    for (uno_time offset = 0; offset < UNO_MS(3); offset += UNO_US(250)) {
        rig_set("game add");
        rig_play(0, ROBOT_TIMES_OUT);
        uno_run(uno, UNO_MS(5));
        uno_serial_type(uno, "help\nclear scores\n");
        uno_run(uno, UNO_MS(5) + offset); // help has just come in
        uno_time pressed = uno_now(uno);
        rig_press(robot_due(&robot, 0), UNO_MS(30));
        uno_time latency = rig_event(UNO_LIGHTS, pressed, 0).start - pressed;
        worst = latency > worst ? latency : worst;
        rig_await("Scores cleared");
    }
    printf("worst press to light: %.2f ms\n", UNO_TO_MS(worst));
    assert_true(worst <= UNO_MS(2));
}

static void check_works_with_no_console_and_leaves_other_pins(void **state)
{
    (void)state;
    sketch_open_d5(D5_SCRIPT(DO(IN_SETUP, BEGIN)));
    uno_swap_buttons(uno, 2, 3);
    uno_run(uno, UNO_MS(50));
    rig_menu("424"); // 4, 3, 4 on the card, with these wires
    for (int colour = 1; colour <= COLOURS; colour++) {
        for (int time = 0; time < 2; time++) {
            while (uno_leds(uno) != BIT(colour)) {
                assert_true(uno_now(uno) < UNO_S(20));
                uno_run(uno, UNO_MS(10));
            }
            rig_press(colour, UNO_MS(60));
            uno_run(uno, UNO_MS(20));
        }
    }
    uno_run(uno, UNO_MS(2000));
    unsigned steady = 0xF;
    for (int look = 0; look < 6; look++) {
        steady &= uno_leds(uno);
        uno_run(uno, UNO_MS(100));
    }
    assert_int_equal(steady, BIT(1) | BIT(4));
    const struct uno_event *drive;
    for (size_t i = 0; (drive = uno_event(uno, UNO_DRIVES, i)); i++) {
        assert_in_range(drive->pin, 4, 12);
    }
}

int main(int count, char **arguments)
{
    static const struct rig_test tests[] = {
        TEST(events_come_once_and_in_order, ANY_IMAGE),
        TEST(callback_may_wait_and_start_a_game, ANY_IMAGE),
        TEST(a_callback_that_waits_has_silence_a_saved_record_and_its_own_tone, ANY_IMAGE),
        TEST(it_sounds_beside_a_catch_all_handler_and_analog_write, ANY_IMAGE),
        TEST(a_sketchs_tone_on_another_pin_keeps_its_pitch_and_the_game_sounds_again, ANY_IMAGE),
        TEST(a_pulse_ends_on_time_in_a_sketch_that_stops_updating, ANY_IMAGE),
        TEST(a_sketchs_own_lights_and_ladder_play, ANY_IMAGE),
        TEST_EACH(nothing_is_lost, loops, ANY_IMAGE),
        TEST(press_lights_within_2_ms_while_printing_and_saving, ANY_IMAGE),
        TEST(check_works_with_no_console_and_leaves_other_pins, ANY_IMAGE),
    };
    return rig_run(tests, COUNT(tests), count > 1 ? arguments[1] : NULL);
}
