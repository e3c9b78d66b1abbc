// How much the bare-metal images sleep, and how they wake.
#include "flashes.h"
#include <string.h>

enum { ADCSRA = 0x7A, ADEN = 1 << 7, ACSR = 0x50, ACD = 1 << 7, PRR = 0x64 };
enum { PRADC = 1 << 0, PRUSART0 = 1 << 1, PRSPI = 1 << 2, PRTWI = 1 << 7 };

static const struct image {
    const char *name;
    const char *wiring;
    enum uno_state at_rest;
    int wakes_within_us;
} images[] = {
    {"simon-d5", "d5", UNO_IDLE, 500},
    {"simon-d4", "d4", UNO_IDLE, 500},
    {"simon-wokwi", "wokwi", UNO_IDLE, 500},
    {"simon-sik", "sik", UNO_IDLE, 500},
    {"simon-d5-battery", "d5", UNO_POWERED_DOWN, 1500},
};

static const struct image *open_image(void **state)
{
    const struct image *image = *state;
    rig_open(image->name, rig_wiring(image->wiring));
    return image;
}

static void expect_prompt_wake(const struct image *image, int button)
{
    uno_time pressed = uno_now(uno);
    rig_press(button, UNO_MS(50));
    struct uno_event light = rig_event(UNO_LIGHTS, pressed, 0);
    assert_int_equal(light.colour, button);
    assert_in_range(light.start - pressed, 0, UNO_US(image->wakes_within_us));
}

static void it_is_awake_for_at_most_1_percent_of_a_game(void **state)
{
    open_image(state);
    uno_set_bounce(uno, UNO_MS(2), UNO_MS(2));
    rig_play(12, ROBOT_ERRS);
    uno_run(uno, UNO_S(2));
    assert_in_range(uno_stats(uno).awake, 1, uno_now(uno) / 100);
}

static void idle_and_dark_it_rests_with_no_timer_until_any_button(void **state)
{
    for (int button = 1; button <= COLOURS; button++) {
        const struct image *image = open_image(state);
        uno_run(uno, UNO_MS(100));
        rig_menu("21"); // arcade, which has a time limit
        uno_run(uno, UNO_S(40));
        expect_asleep(image->at_rest);
        expect_prompt_wake(image, button);
    }
}

static void with_no_time_limit_it_waits_for_a_move_at_rest(void **state)
{
    const struct image *image = open_image(state);
    uno_run(uno, UNO_MS(100));
    rig_menu("24");
    rig_play(1, ROBOT_TIMES_OUT);
    uno_run(uno, UNO_MS(10));
    expect_asleep(image->at_rest);
    expect_prompt_wake(image, robot.sequence[0]);
    robot_press(&robot, robot.sequence[1]);
    robot.watched = false;
    rig_play(0, ROBOT_TIMES_OUT);
    assert_int_equal(robot.length, 3);
}

static void neither_a_stuck_button_nor_a_spike_keeps_it_awake(void **state)
{
    const struct image *image = open_image(state);
    uno_run(uno, UNO_MS(100));
    rig_menu("21");
    uno_run(uno, UNO_S(40));
    uno_break_button(uno, 3, UNO_STUCK);
    uno_run(uno, UNO_S(50));
    expect_asleep(image->at_rest);
    uno_spike_at(uno, uno_now(uno), 1, UNO_US(100));
    expect_stillness(UNO_MS(50));
    expect_asleep(image->at_rest);
}

static void the_battery_image_turns_off_what_it_does_not_use(void **state)
{
    (void)state;
    rig_open("simon-d5-battery", rig_wiring("d5"));
    rig_play(2, ROBOT_STOPS);
    unsigned unused = PRADC | PRUSART0 | PRSPI | PRTWI;
    assert_int_equal(uno_peek(uno, PRR) & unused, unused);
    assert_int_equal(uno_peek(uno, ADCSRA) & ADEN, 0);
    assert_int_equal(uno_peek(uno, ACSR) & ACD, ACD);
    assert_string_equal(uno_serial_text(uno), "");

    uno_run(uno, UNO_S(60));
    rig_reflash("simon-d5");
    assert_printed("High score: 2\r\n", 1);
}

// The chip forgets the request to turn its brown-out detector off after three cycles, and no
// emulator models that, so the instructions themselves are read.
static void the_battery_image_sleeps_straight_after_turning_brown_out_detection_off(void **state)
{
    (void)state;
    enum { OUT_MCUCR = 0xBE05, ANY_REGISTER = 0x01F0, SEI = 0x9478, SLEEP = 0x9588 };
    rig_open("simon-d5-battery", rig_wiring("d5"));
    uint16_t code[UNO_FLASH_SIZE / 2];
    memcpy(code, uno_flash(uno), sizeof code);
    int found = 0;
    for (size_t i = 0; i + 2 < COUNT(code); i++) {
        found +=
            (code[i] & ~ANY_REGISTER) == OUT_MCUCR && code[i + 1] == SEI && code[i + 2] == SLEEP;
    }
    assert_int_equal(found, 1);
}

int main(int argc, char **argv)
{
    const struct rig_test tests[] = {
        TEST_EACH(it_is_awake_for_at_most_1_percent_of_a_game, images, BARE_METAL),
        TEST_EACH(idle_and_dark_it_rests_with_no_timer_until_any_button, images, BARE_METAL),
        TEST_EACH(with_no_time_limit_it_waits_for_a_move_at_rest, images, BARE_METAL),
        TEST_EACH(neither_a_stuck_button_nor_a_spike_keeps_it_awake, images, BARE_METAL),
        TEST(the_battery_image_turns_off_what_it_does_not_use, BARE_METAL),
        TEST(the_battery_image_sleeps_straight_after_turning_brown_out_detection_off, BARE_METAL),
    };
    return rig_run(tests, COUNT(tests), argc > 1 ? argv[1] : NULL);
}
