// The options block: all images are one program, and a bad block drives no pin.
#include "block.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void expect_refusal(const char *cause)
{
    block_open(rig_wiring("d5"));
    rig_await("Error: bad options in this image: %s.\r\n", cause);
    rig_press(1, UNO_MS(100));
    uno_serial_type(uno, "new\n");
    uno_run(uno, UNO_S(2));
    assert_printed("Error", 1);
    assert_printed("Simon", 0);
    for (size_t i = 0; i < uno_count(uno, UNO_DRIVES); i++) {
        assert_in_range(uno_event(uno, UNO_DRIVES, i)->pin, 0, 1); // the serial port's
    }
    assert_int_equal(uno_stats(uno).eeprom_writes, 0);
    assert_int_not_equal(uno_state(uno), UNO_AWAKE);
}

static const char *const others[] = {"simon-sik3",         "board-three",  "board-lamps-on-low",
                                     "board-own-defaults", "board-locked", "board-silent",
                                     "simon-eight"};

static void images_differ_only_in_the_block(void **state)
{
    static struct image d5;
    block_load("simon-d5");
    d5 = image;
    block_load(*(const char **)*state);
    assert_memory_not_equal(&image.bytes[BLOCK], &d5.bytes[BLOCK], BLOCK_SIZE);
    memcpy(&image.bytes[BLOCK], &d5.bytes[BLOCK], BLOCK_SIZE);
    assert_memory_equal(&image, &d5, sizeof image);
}

static void an_image_made_with_no_compiler_plays(void **state)
{
    (void)state;
    block_load("simon-d5");
    block_put(LEDS, PIN_A1);
    block_put(BUTTONS + 3, 2);
    block_put(LENGTH, 6);
    block_open(rig_wiring("LEDS=A1,6,7,8 BUTTONS=9,10,11,2"));
    rig_play(6, ROBOT_STOPS);
    assert_printed("You win!", 1);
}

static void any_flipped_bit_is_damage(void **state)
{
    (void)state;
    block_load("board-locked");
    for (unsigned bit = 0; bit < 8 * BLOCK_SIZE; bit += rig_stride(7)) {
        image.bytes[BLOCK + bit / 8] ^= (uint8_t)(1U << bit % 8);
        expect_refusal("they are damaged");
        image.bytes[BLOCK + bit / 8] ^= (uint8_t)(1U << bit % 8);
    }
    for (int blank = 0; blank <= 0xFF; blank += 0xFF) {
        memset(&image.bytes[BLOCK], blank, BLOCK_SIZE);
        expect_refusal("they are damaged");
    }
}

static const struct illegal {
    const char *cause;
    size_t offset;
    uint8_t value;
} illegal[] = {
    {"one is out of range", GAME, 4},
    {"one is out of range", STYLE, 4},
    {"one is out of range", LENGTH, 0},
    {"one is out of range", LENGTH, 101},
    {"one is out of range", SOUND, 4},
    {"one is out of range", A0, 18},
    {"they do not agree", COUNT_OF_COLOURS, 3},
    {"they do not agree", COUNT_OF_COLOURS, 5},
    {"they do not agree", COUNT_OF_COLOURS, 1},
    {"they do not agree", COUNT_OF_COLOURS, 9},
    {"they do not agree", LEDS, NO_PIN},
    {"they do not agree", LEDS + 7, 2},
    {"they do not agree", BUTTONS + 4, 2},
    {"they do not agree", BUTTONS + 3, NO_PIN},
    {"they do not agree", GAME, 2}, // add could never open this lock
    {"one is out of range", IS_CODE, 2},
    {"one is out of range", STEP_COUNT, 101},
    {"they do not agree", IS_CODE, 1}, // with no steps
    {"A5 is used twice", ARM, 19},
    {"D1 cannot be used", LEDS, 1},
    {"A6 cannot be used", WIN, 20},
    {"D13 can only be an LED or the buzzer", BUTTONS, 13},
    {"D5 is used twice", BUTTONS + 3, 5},
    {"D4 is used twice", SECOND, 4},
    {"D12 is used twice", WIN, 12},
};

static void an_illegal_choice_is_named(void **state)
{
    const struct illegal *row = *state;
    block_load("board-locked");
    block_put(row->offset, row->value);
    expect_refusal(row->cause);
}

static void a_flag_is_0_or_1_and_a_second_pin_needs_a_first(void **state)
{
    (void)state;
    for (size_t flag = WAY; flag <= WIN_LOW; flag++) {
        block_load("simon-d5");
        block_put(flag, 2);
        expect_refusal("one is out of range");
    }
    block_load("simon-sik3");
    block_put(BUZZER, NO_PIN);
    expect_refusal("they do not agree");
}

static void a_step_needs_its_colour(void **state)
{
    (void)state;
    block_load("board-three");
    block_put(STEP_COUNT, 2);
    block_put(STEPS, 3 << 4);
    expect_refusal("they do not agree");
    block_load("simon-eight");
    block_put(STEP_COUNT, 100);
    block_put(STEPS + 49, 8 << 4);
    expect_refusal("they do not agree");
}

static void with_no_leds_there_must_be_a_code(void **state)
{
    (void)state;
    block_load("simon-d5");
    for (size_t led = 0; led < COLOURS; led++) {
        block_put(LEDS + led, NO_PIN);
    }
    expect_refusal("they do not agree");
}

static void the_last_of_eight_colours_is_checked_too(void **state)
{
    (void)state;
    block_load("simon-eight");
    block_put(BUTTONS + 7, 13);
    expect_refusal("D13 can only be an LED or the buzzer");
    block_put(BUTTONS + 7, image.bytes[BLOCK + LEDS + 7]);
    expect_refusal("D9 is used twice");
}

static const struct part {
    const char *option; // with %s for the pin
    size_t offset;
} parts[] = {
    {"LEDS=%s,6,7,8", LEDS}, {"BUTTONS=9,10,11,%s", BUTTONS + 3},
    {"BUZZER=%s", BUZZER},   {"BUZZER=4,%s", SECOND},
    {"WIN_PIN=%s", WIN},     {"ARM_PIN=%s", ARM},
};

static void the_image_and_make_allow_the_same_pins(void **state)
{
    const struct part *part = *state;
    static const struct {
        const char *name;
        uint8_t number;
    } pins[] = {{"0", 0}, {"1", 1}, {"2", 2}, {"6", 6}, {"13", 13}, {"A5", 19}, {"A6", 20}};
    for (size_t i = 0; i < COUNT(pins); i++) {
        char option[32];
        char command[96];
        snprintf(option, sizeof option, part->option, pins[i].name);
        snprintf(command, sizeof command, "tools/options.sh summary %s >/dev/null 2>&1", option);
        bool make_allows = system(command) == 0; // NOLINT(cert-env33-c)
        block_load("simon-d5");
        block_put(part->offset, pins[i].number);
        block_open(rig_wiring("d5"));
        uno_run(uno, UNO_MS(60));
        assert_printed(make_allows ? "Simon " : "Error: ", 1);
    }
}

int main(int argc, char **argv)
{
    (void)argc;
    const struct rig_test tests[] = {
        TEST_EACH(images_differ_only_in_the_block, others, BARE_METAL),
        TEST(an_image_made_with_no_compiler_plays, BARE_METAL),
        TEST(any_flipped_bit_is_damage, BARE_METAL),
        TEST_EACH(an_illegal_choice_is_named, illegal, BARE_METAL),
        TEST(a_flag_is_0_or_1_and_a_second_pin_needs_a_first, BARE_METAL),
        TEST(a_step_needs_its_colour, BARE_METAL),
        TEST(with_no_leds_there_must_be_a_code, BARE_METAL),
        TEST(the_last_of_eight_colours_is_checked_too, BARE_METAL),
        TEST_EACH(the_image_and_make_allow_the_same_pins, parts, BARE_METAL),
    };
    return rig_run(tests, COUNT(tests), argv[1]);
}
