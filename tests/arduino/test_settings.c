// What a sketch sets: how it stands to what is stored, and what is refused.
#include "sketch.h"

#include <string.h>

#define CONSOLE DO(IN_SETUP, BEGIN_CONSOLE)

static const char defaults[] =
    "game: solo\r\nstyle: arcade\r\nlength: 100\r\nsound: on\r\nseed: random\r\n";

static void sketch_wins_and_is_not_stored(void **state)
{
    (void)state;
    static const char set[] =
        "game: reverse\r\nstyle: relaxed\r\nlength: 9\r\nsound: beeper\r\nseed: 65535\r\n";
    sketch_open_d5(D5_SCRIPT(CONSOLE));
    rig_boot();
    rig_set("game add, length 5");

    sketch_replace(D5_SCRIPT(SETUP(SET_GAME, REVERSE), SETUP(SET_STYLE, RELAXED), CONSOLE,
                             SETUP(SET_SOUND, BEEPER), SETUP(SET_SEED, 65535)));
    rig_boot();
    assert_non_null(strstr(rig_type("status\n"), "game: reverse\r\nstyle: relaxed\r\nlength: 5"));
    rig_set("length 9");
    assert_string_equal(rig_type("status\n"), set);

    sketch_replace(D5_SCRIPT(CONSOLE));
    rig_boot();
    assert_string_equal(rig_type("status\n"),
                        "game: add\r\nstyle: arcade\r\nlength: 9\r\nsound: on\r\nseed: random\r\n");
}

static void reset_goes_back_to_the_sketch(void **state)
{
    (void)state;
    sketch_open_d5(D5_SCRIPT(SETUP(SET_LENGTH, 7), SETUP(SET_PACE, 330, 40, 1), CONSOLE));
    rig_boot();
    rig_set("length 3, style classic, game add");
    assert_string_equal(rig_type("reset settings\nstatus\n"),
                        "Settings reset\r\ngame: solo\r\nstyle: own\r\nlength: 7\r\n"
                        "sound: on\r\nseed: random\r\n");
    rig_play(1, ROBOT_STOPS);
    sketch_assert_pace(uno_now(uno), 600, 330, 40);
}

static void lock_works_before_or_after_begin(void **state)
{
    (void)state;
    const struct script scripts[] = {*D5_PINS_SCRIPT(DO(IN_SETUP, LOCK), CONSOLE),
                                     *D5_PINS_SCRIPT(CONSOLE, DO(IN_LOOP, LOCK))};
    for (size_t i = 0; i < COUNT(scripts); i++) {
        sketch_open_d5(D5_PINS_SCRIPT(CONSOLE));
        rig_boot();
        rig_set("length 1");
        sketch_replace(&scripts[i]);
        rig_boot();
        assert_string_equal(rig_type("set length 2\n"), "Error: this board is locked\r\n");
        rig_menu("12");
        assert_non_null(strstr(rig_type("status\n"), defaults));
    }
}

static void setting_the_same_again_starts_no_game(void **state)
{
    (void)state;
    sketch_open_d5(
        D5_SCRIPT(SETUP(SET_STYLE, STEADY), CONSOLE, CALL(IN_LOOP, SET_LENGTH, 2),
                  CALL(IN_LOOP, SET_STYLE, CLASSIC), CALL(IN_LOOP, SET_TONES, 440, 554, 659, 880),
                  CALL(IN_LOOP, SET_PACE, 500, 150, 1), CALL(IN_LOOP, SET_PACE, 300, 100, 3)));
    rig_play(2, ROBOT_STOPS);
    assert_printed("You win!", 1);
}

// 254 and 255 ms fall either side of a hundredth.
static void paces_change_with_the_length(void **state)
{
    (void)state;
    sketch_open_d5(D5_SCRIPT(SETUP(SET_STYLE, STEADY), SETUP(SET_PACE, 254, 55, 1),
                             SETUP(SET_PACE, 100, 100, 4), SETUP(SET_PACE, 255, 20, 3),
                             SETUP(SET_PACE, 120, 30, 4), DO(IN_SETUP, BEGIN)));
    robot.period = UNO_MS(150);
    static const double paces[][2] = {{250, 60}, {260, 20}, {120, 30}};
    for (size_t i = 0; i < COUNT(paces); i++) {
        rig_play(1, ROBOT_STOPS);
        sketch_assert_pace(uno_now(uno), 500, paces[i][0], paces[i][1]);
    }
    assert_printed("refused", 0);
}

static void own_style_has_one_record_for_each_game(void **state)
{
    (void)state;
    sketch_open_d5(D5_SCRIPT(SETUP(SET_STYLE, STEADY), SETUP(SET_FAILURE_TONE, 99), CONSOLE));
    rig_play(2, ROBOT_STOPS);
    sketch_replace(D5_SCRIPT(SETUP(SET_STYLE, CLASSIC), SETUP(SET_TIME_LIMIT, 0), CONSOLE));
    rig_await("High score: 2");
    rig_set("game reverse");
    rig_play(1, ROBOT_STOPS);
    assert_string_equal(rig_type("scores\n"), "solo own: 2\r\nreverse own: 1\r\n");
}

static const struct refusal {
    const char *error;
    struct script_call calls[4];
} refusals[] = {
    {"no such wiring, game, style or sound",
     {SETUP(SET_GAME, 4), SETUP(SET_GAME, 256), SETUP(SET_STYLE, 4), SETUP(SET_SOUND, -1)}},
    {"a length is 1 to 100",
     {SETUP(SET_LENGTH, 0), SETUP(SET_LENGTH, 101), SETUP(SET_LENGTH, 65544),
      SETUP(SET_PACE, 100, 100, 0)}},
    {"a seed is 1 to 65535, or 0 for random",
     {SETUP(SET_SEED, -1), SETUP(SET_SEED, 65536), SETUP(SET_SEED, 65537),
      SETUP(SET_SEED, INT32_MIN)}},
    {"a tone is 31 to 8000 Hz",
     {SETUP(SET_TONES, 100, 200, 300, 30), SETUP(SET_TONES, 8001, 200, 300, 400),
      SETUP(SET_FAILURE_TONE, 0), SETUP(SET_FAILURE_TONE, 65536 + 440)}},
    {"a flash, gap or pause is 10 to 2550 ms",
     {SETUP(SET_PACE, 9, 100, 1), SETUP(SET_PACE, 100, 2551, 1), SETUP(SET_PAUSE, 0),
      SETUP(SET_PAUSE, 65536 + 500)}},
    {"a time limit is 1 to 65535 ms, or 0 for none",
     {SETUP(SET_TIME_LIMIT, -1), SETUP(SET_TIME_LIMIT, 65536), SETUP(SET_TIME_LIMIT, 70000),
      SETUP(SET_TIME_LIMIT, INT32_MAX)}},
    {"a style has three paces at most", // arcade's third begins at 10
     {SETUP(SET_PACE, 100, 100, 11), SETUP(SET_PACE, 100, 100, 12), SETUP(SET_PACE, 100, 100, 99),
      SETUP(SET_PACE, 100, 100, 100)}},
};

static void bad_value_is_refused_and_changes_nothing(void **state)
{
    const struct refusal *row = *state;
    struct script script = *D5_SCRIPT(DO(IN_SETUP, BEGIN));
    memcpy(&script.calls[1], row->calls, sizeof row->calls);
    sketch_open_d5(&script);
    rig_await("refused");
    assert_printed("refused\r\nError: ", 4);
    assert_printed(row->error, 4);

    script.calls[0].function = BEGIN_CONSOLE;
    script.calls[4].moment = IN_LOOP;
    sketch_open_d5(&script);
    rig_boot();
    assert_printed("Error: ", 1);
    assert_printed(row->error, 1);
    assert_string_equal(rig_type("status\n"), defaults);
}

static void limits_are_taken(void **state)
{
    (void)state;
    sketch_open_d5(D5_SCRIPT(SETUP(SET_LENGTH, 1), SETUP(SET_LENGTH, 100), SETUP(SET_SEED, 0),
                             SETUP(SET_TIME_LIMIT, 65535), SETUP(SET_PACE, 10, 10, 1),
                             SETUP(SET_PACE, 2550, 2550, 100), SETUP(SET_PAUSE, 2550),
                             SETUP(SET_TONES, 31, 8000, 31, 31), DO(IN_SETUP, BEGIN)));
    assert_hz(rig_event(UNO_TONES, 0, 0).hz, 31);
    assert_hz(rig_event(UNO_TONES, 0, 1).hz, 8000);
    assert_printed("refused", 0);
}

static void begin_works_once(void **state)
{
    (void)state;
    sketch_open_d5(D5_SCRIPT(DO(IN_SETUP, BEGIN), DO(IN_SETUP, BEGIN), DO(IN_SETUP, BEGIN)));
    rig_play(1, ROBOT_STOPS);
    assert_printed("refused\r\nError: begin() was called already", 2);
}

int main(int count, char **arguments)
{
    static const struct rig_test tests[] = {
        TEST(sketch_wins_and_is_not_stored, ANY_IMAGE),
        TEST(reset_goes_back_to_the_sketch, ANY_IMAGE),
        TEST(lock_works_before_or_after_begin, ANY_IMAGE),
        TEST(setting_the_same_again_starts_no_game, ANY_IMAGE),
        TEST(paces_change_with_the_length, ANY_IMAGE),
        TEST(own_style_has_one_record_for_each_game, ANY_IMAGE),
        TEST_EACH(bad_value_is_refused_and_changes_nothing, refusals, ANY_IMAGE),
        TEST(limits_are_taken, ANY_IMAGE),
        TEST(begin_works_once, ANY_IMAGE),
    };
    return rig_run(tests, COUNT(tests), count > 1 ? arguments[1] : NULL);
}
