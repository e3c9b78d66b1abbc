// Each example does what its top says. The board tests themselves run on the Simon example.
#include "sketch.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { DATA = PIN_A0, LATCH = PIN_A1, CLOCK = PIN_A2, LOCK_PIN = PIN_A5 };

// What two chained 74HC595s have latched, from their pins' history. The far one is the high byte.
static unsigned latched(void)
{
    unsigned data = 0;
    unsigned shifted = 0;
    unsigned outputs = 0;
    const struct uno_event *event;
    for (size_t i = 0; (event = uno_event(uno, UNO_DRIVES, i)); i++) {
        bool high = event->drive == UNO_HIGH;
        if (event->pin == DATA) {
            data = high;
        } else if (event->pin == CLOCK && high) {
            shifted = (shifted << 1 | data) & 0xFFFF;
        } else if (event->pin == LATCH && high) {
            outputs = shifted;
        }
    }
    return outputs;
}

static void assert_segments(unsigned levels, const char *lit)
{
    unsigned expected = 0xFF;
    for (; *lit; lit++) {
        expected &= ~(1U << (*lit - 'a'));
    }
    assert_int_equal(levels, expected);
}

static void assert_display(int number)
{
    static const char *const segments[] = {"abcdef", "bc",     "abdeg", "abcdg",   "bcfg",
                                           "acdfg",  "acdefg", "abc",   "abcdefg", "abcdfg"};
    assert_segments(latched() & 0xFF, number < 10 ? "" : segments[number / 10]);
    assert_segments(latched() >> 8, segments[number % 10]);
}

static void hurry(void)
{
    robot.period = UNO_MS(60);
    robot.hold = UNO_MS(30);
    robot.reaction = UNO_MS(20);
}

// In `add` nothing is shown again, so ten rounds take few simulated seconds.
static void score_display_counts(void **state)
{
    (void)state;
    rig_open("uno/ScoreDisplay", rig_wiring("d5"));
    uno_run(uno, UNO_MS(50));
    rig_menu("13");
    robot.game = ROBOT_ADD;
    hurry();
    for (int score = 0; score <= 11; score++) {
        assert_display(score);
        rig_play(1, ROBOT_STOPS);
    }
    rig_play(0, ROBOT_ERRS);
    assert_display(12);
    uno_run(uno, UNO_S(2));
    assert_display(0);
    assert_string_equal(uno_serial_text(uno), "");
}

static size_t times_opened(void)
{
    size_t times = 0;
    const struct uno_event *event;
    for (size_t i = 0; (event = uno_event(uno, UNO_DRIVES, i)); i++) {
        times += event->pin == LOCK_PIN && event->drive != UNO_LOW;
    }
    return times;
}

static void puzzle_box_opens_after_eight_rounds(void **state)
{
    (void)state;
    rig_open("uno/PuzzleBox", rig_wiring("d5 BUTTONS_TO=gnd"));
    hurry();
    rig_play(7, ROBOT_STOPS);
    assert_int_equal(uno_drive(uno, LOCK_PIN), UNO_LOW);
    assert_int_equal(times_opened(), 0);
    rig_play(1, ROBOT_STOPS);
    uno_run_to(uno, robot.last_press + UNO_MS(4995));
    assert_int_equal(uno_drive(uno, LOCK_PIN), UNO_HIGH);
    uno_run(uno, UNO_MS(10));
    assert_int_equal(uno_drive(uno, LOCK_PIN), UNO_LOW);
    assert_int_equal(times_opened(), 1);
}

static void puzzle_box_has_no_menu(void **state)
{
    (void)state;
    rig_open("uno/PuzzleBox", rig_wiring("d5 BUTTONS_TO=gnd"));
    uno_run(uno, UNO_MS(50));
    rig_menu("");
    assert_int_equal(uno_leds(uno), 0);
}

static void own_style_has_its_tones_and_pace(void **state)
{
    (void)state;
    static const double tones[] = {440, 554, 659, 880};
    rig_open("uno/OwnStyle", rig_wiring("d5"));
    hurry();
    rig_play(1, ROBOT_STOPS);
    sketch_assert_pace(uno_now(uno), 700, 500, 150);
    rig_play(1, ROBOT_STOPS);
    uno_time since = uno_now(uno);
    sketch_assert_pace(since, 700, 300, 100);
    rig_play(0, ROBOT_TIMES_OUT);
    for (size_t step = 0; step < 3; step++) {
        assert_hz(rig_event(UNO_TONES, since, step).hz, tones[robot.sequence[step] - 1]);
    }
    assert_ms(rig_event(UNO_LIGHTS, since, 3).start - rig_event(UNO_LIGHTS, since, 2).end, 2000);
    assert_hz(rig_event(UNO_TONES, since, 3).hz, 110);
}

static bool flash_has(const char *image, const char *text)
{
    rig_open(image, rig_wiring("d5"));
    return memmem(uno_flash(uno), UNO_FLASH_SIZE, text, strlen(text)) != NULL;
}

static void no_console_links_no_texts(void **state)
{
    (void)state;
    static const char *const texts[] = {"Level cleared", "Wiring check", "knockout", "Error: "};
    for (size_t i = 0; i < COUNT(texts); i++) {
        assert_true(flash_has("uno/Simon", texts[i]));
        assert_false(flash_has("uno/PuzzleBox", texts[i]));
    }
}

static bool has_symbol(const char *image, const char *name)
{
    char command[4200];
    snprintf(command, sizeof command, "avr-nm -C '%s/%s.elf' | grep -q '%s'",
             getenv("BOARD_IMAGES"), image, name);
    return system(command) == 0;
}

static void what_a_sketch_does_not_use_is_not_linked(void **state)
{
    (void)state;
    static const char *const parts[][3] = {
        // a symbol, a sketch that has it, and one that does not
        {" pages", "uno/ScoreDisplay", "uno/PuzzleBox"}, // the menu
        {"simon_check", "uno/Simon", "uno/PuzzleBox"},
        {"SimonSensing", "uno/Simon", "uno/PuzzleBox"},
        {"SimonProp", "uno/PuzzleBox", "uno/Simon"},
        {"SimonEvents", "uno/own_tone", "uno/Simon"},
        {" pages", "uno/Simon", "uno/Minimal"},
        {"timer2_pin_port", "uno/own_tone", "uno/Simon"}, // tone()
        {"T __vector_15", "uno/PuzzleBox", "uno/Simon"},  // which ends a pulse
        {"T __vector_3", "uno/Minimal", "uno/Simon"},     // which ends a sleep
    };
    for (size_t i = 0; i < COUNT(parts); i++) {
        assert_true(has_symbol(parts[i][1], parts[i][0]));
        assert_false(has_symbol(parts[i][2], parts[i][0]));
    }
}

int main(int count, char **arguments)
{
    static const struct rig_test tests[] = {
        TEST(score_display_counts, ANY_IMAGE),
        TEST(puzzle_box_opens_after_eight_rounds, ANY_IMAGE),
        TEST(puzzle_box_has_no_menu, ANY_IMAGE),
        TEST(own_style_has_its_tones_and_pace, ANY_IMAGE),
        TEST(no_console_links_no_texts, ANY_IMAGE),
        TEST(what_a_sketch_does_not_use_is_not_linked, ANY_IMAGE),
    };
    return rig_run(tests, COUNT(tests), count > 1 ? arguments[1] : NULL);
}
