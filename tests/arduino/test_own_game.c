// A game of the sketch's own, built and played: its rule, tunes, pace, lights, tones and commands.
#include "sketch.h"

#include <stdio.h>
#include <string.h>

static void open_own_calls(const char *commands, const char *settings)
{
    rig_open("uno/own_calls", rig_wiring("LEDS=2,3,5,6,7 BUTTONS=8,9,10,11,12"));
    rig_boot();
    assert_string_equal(rig_type(commands), "");
    rig_set(settings);
}

static void hurry(void)
{
    robot.period = UNO_MS(60);
    robot.hold = UNO_MS(30);
    robot.reaction = UNO_MS(20);
}

static void each_round_of_speed_up_is_quicker_and_the_next_game_is_slow_again(void **state)
{
    (void)state;
    rig_open("uno/SpeedUp", rig_wiring("d5"));
    hurry();
    for (int score = 1; score <= 3; score++) {
        rig_play(1, ROBOT_STOPS);
        sketch_assert_pace(uno_now(uno), 600, 600 - 40 * score, 100);
    }
    rig_play(0, ROBOT_ERRS);
    robot_new_game(&robot);
    assert_true(robot_watch(&robot));
    const struct uno_event *flash = uno_event(uno, UNO_LIGHTS, uno_count(uno, UNO_LIGHTS) - 1);
    assert_ms(flash->end - flash->start, 600);
}

static void own_rule_skips_red(void **state)
{
    (void)state;
    rig_open("uno/OwnRule", rig_wiring("d5"));
    uno_set_analog(uno, 0, 20); // noise that draws a 2 early
    uno_time since = UNO_MS(900);
    int skipped = 0;
    for (size_t length = 1; length <= 4; length++) {
        int steps[4];
        for (size_t step = 0; step < length; step++) {
            steps[step] = rig_event(UNO_LIGHTS, since, step).colour;
        }
        for (size_t step = 0; step < length; step++) {
            skipped += steps[step] == 2;
            if (steps[step] != 2) {
                rig_press(steps[step], UNO_MS(30));
                uno_run(uno, UNO_MS(30));
            }
        }
        since = uno_now(uno);
    }
    assert_true(skipped > 0);
    struct uno_event fifth = rig_event(UNO_LIGHTS, since, 4);
    assert_ms(fifth.end - fifth.start, 400);
}

static void a_rule_may_ask_for_each_step_twice(void **state)
{
    (void)state;
    open_own_calls("", "length 2, seed 9");
    uno_serial_type(uno, "twice\n");
    for (int level = 1; level <= 2; level++) {
        assert_true(robot_watch(&robot));
        for (int press = 0; press < 2 * level; press++) {
            assert_printed("Level cleared", level - 1);
            robot_press(&robot, robot_due(&robot, press / 2));
        }
        robot.watched = false;
    }
    assert_printed("You win!", 1);
    assert_string_equal(rig_type("scores\n"), "own rule: 2\r\n");
}

static void expect_notes(uno_time since, const double notes[][2], size_t count)
{
    for (size_t i = 0; i < count; i++) {
        struct uno_event note = rig_event(UNO_TONES, since, i);
        assert_hz(note.hz, notes[i][0]);
        assert_near(UNO_TO_MS(note.end - note.start), notes[i][1], 3);
    }
}

static void own_tunes_take_the_place_of_the_signals_sounds(void **state)
{
    (void)state;
    static const double hello[][2] = {{523, 188}, {784, 188}, {659, 188}, {880, 375}};
    static const double oh_no[][2] = {{440, 300}, {370, 300}, {311, 1200}};
    static const double win[][2] = {{659, 250}, {784, 250}, {1047, 500}, {880, 250},
                                    {880, 230}, {988, 250}, {1047, 1000}};
    rig_open("uno/OwnTune", rig_wiring("d5"));
    expect_notes(0, hello, COUNT(hello));
    hurry();
    rig_play(0, ROBOT_ERRS);
    expect_notes(uno_now(uno), oh_no, COUNT(oh_no));
    robot_new_game(&robot);
    rig_play(5, ROBOT_STOPS);
    uno_time won = uno_now(uno);
    expect_notes(won, win, COUNT(win));
    assert_hz(rig_event(UNO_TONES, won, COUNT(win)).hz, 262); // the record's celebration
    assert_string_equal(uno_serial_text(uno), "");
}

static void six_colours_play_from_arrays(void **state)
{
    (void)state;
    rig_open("uno/SixColours", rig_wiring("LEDS=2,3,5,6,7,8 BUTTONS=9,10,11,12,A0,A1"));
    assert_hz(rig_event(UNO_TONES, 0, 5).hz, 784);
    rig_menu("13");
    robot.game = ROBOT_ADD;
    hurry();
    rig_play(8, ROBOT_STOPS);
    unsigned pressed = 0;
    for (int step = 0; step < robot.length; step++) {
        pressed |= BIT(robot.sequence[step]);
    }
    assert_true(pressed > 0xF);
    uno_time done = uno_now(uno);
    uno_run(uno, UNO_MS(600));
    assert_int_equal(rig_count(UNO_LIGHTS, done), 0); // a mistake would have had its signal by now
}

static void a_sound_function_is_started_once_whatever_callbacks_there_are(void **state)
{
    (void)state;
    rig_open("uno/own_parts", rig_wiring("d5"));
    assert_true(robot_watch(&robot));
    uno_set_analog(uno, 0, 1000U * (unsigned)robot_due(&robot, 0));
    uno_run(uno, UNO_MS(300));
    assert_printed("Level cleared: 1", 1);
    assert_int_equal(rig_activations(PIN_A1, UNO_HIGH, &(struct uno_event){0}), 2); // flash, press
}

static void writing_to_the_leds_gets_no_warning_and_a_short_still_does(void **state)
{
    (void)state;
    open_own_calls("write\n", "length 1");
    rig_play(1, ROBOT_STOPS);
    uno_run(uno, UNO_MS(600));
    assert_printed("You win!", 1);
    assert_true(rig_activations(2, UNO_PULLED_UP, &(struct uno_event){0}) >= 2); // the sketch's
    assert_printed("Warning", 0);
    uno_allow_shorts(uno, UNO_MS(2));
    uno_tie(uno, 7, UNO_TIED_TO_GND);
    rig_await("Warning: LED 5 on D7 is shorted");
}

static void a_callback_can_light_every_led(void **state)
{
    (void)state;
    open_own_calls("party\n", "length 1");
    rig_play(1, ROBOT_STOPS);
    assert_int_equal(rig_leds_at(robot.last_press + UNO_MS(190)), 0x1F);
    assert_int_equal(rig_leds_at(robot.last_press + UNO_MS(400)), 0);
    assert_printed("Warning", 0);
}

static void expect_whole_tone(uno_time since, double ms)
{
    struct uno_event tone = rig_event(UNO_TONES, since, 0);
    if (tone.hz < 900) {
        tone = rig_event(UNO_TONES, since, 1); // after the game's own
    }
    assert_hz(tone.hz, 1000);
    assert_ms(tone.end - tone.start, ms);
}

// The second lasts through the next round's showing.
static void a_sketchs_tone_is_heard_whole_and_the_game_then_sounds_again(void **state)
{
    (void)state;
    open_own_calls("tone\n", "seed 9");
    rig_play(1, ROBOT_STOPS);
    expect_whole_tone(robot.last_press, 300);
    uno_serial_type(uno, "now\n");
    expect_whole_tone(uno_now(uno), 900);
    rig_play(1, ROBOT_STOPS);
    assert_hz(rig_event(UNO_TONES, robot.last_press, 0).hz, 100 + 100 * robot.sequence[1]);
}

static void own_commands_and_the_consoles_share_a_paste_with_no_byte_lost(void **state)
{
    (void)state;
    open_own_calls("", "seed 9");
    assert_string_equal(
        rig_type("SAY  Hello, Ada \r\nset length 7\nsay 2\ntone x\nsays\nscores\nsay\n"),
        "Hello, Ada\r\nlength: 7\r\n2\r\nError: too many words\r\n"
        "Error: unknown command; type help\r\nNo scores yet\r\n\r\n");
    assert_non_null(strstr(rig_type("help\n"),
                           "twice: this sketch's own\r\nsay: this sketch's own\r\nhelp, status"));
}

int main(int count, char **arguments)
{
    static const struct rig_test tests[] = {
        TEST(each_round_of_speed_up_is_quicker_and_the_next_game_is_slow_again, ANY_IMAGE),
        TEST(own_rule_skips_red, ANY_IMAGE),
        TEST(a_rule_may_ask_for_each_step_twice, ANY_IMAGE),
        TEST(own_tunes_take_the_place_of_the_signals_sounds, ANY_IMAGE),
        TEST(six_colours_play_from_arrays, ANY_IMAGE),
        TEST(a_sound_function_is_started_once_whatever_callbacks_there_are, ANY_IMAGE),
        TEST(writing_to_the_leds_gets_no_warning_and_a_short_still_does, ANY_IMAGE),
        TEST(a_callback_can_light_every_led, ANY_IMAGE),
        TEST(a_sketchs_tone_is_heard_whole_and_the_game_then_sounds_again, ANY_IMAGE),
        TEST(own_commands_and_the_consoles_share_a_paste_with_no_byte_lost, ANY_IMAGE),
    };
    return rig_run(tests, COUNT(tests), count > 1 ? arguments[1] : NULL);
}
