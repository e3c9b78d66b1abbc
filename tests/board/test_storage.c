// What the EEPROM keeps: through power cuts, new images and years of saves.
#include "format_1.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SAVE_TIME UNO_MS(150)

// As format_1, from that release's image with the options of board-own-sik.
static const char format_1_own[] = "a1000100dcdd01020c0209030000000000000000000026ba"
                                   "a1000200dcdd01020c020903000000000000000100001189"
                                   "a1000300dcdd01020c0209030000000000000002000023b9"
                                   "a1000400dcdd01020c020903000000000000000300007fef"
                                   "a1000500dcdd01020c020903000000000000000400002cbc"
                                   "a1000600dcdd01020c020903000000000000000500001b8f"
                                   "a1000700dcdd01030c020903000000000000000500006718"
                                   "a1000800dcdd010309020903000000000000000500006253";

static void a_format_1_eeprom_keeps_its_settings_under_the_same_options(void **state)
{
    (void)state;
    rig_open("board-own-sik", rig_wiring("sik"));
    fill_store(format_1_own);
    rig_boot();
    assert_string_equal(
        rig_type("status\nscores\n"),
        "game: reverse\r\nstyle: relaxed\r\nlength: 9\r\nsound: beeper\r\nseed: 777\r\n"
        "reverse classic: 5\r\n");
}

static void a_format_1_eeprom_opens_whole(void **state)
{
    (void)state;
    rig_open_d5();
    fill_store(format_1);
    for (int power_up = 0; power_up < 2; power_up++) {
        rig_power_cycle();
        assert_printed("High score: 8\r\n", 1);
        assert_string_equal(rig_type("status\nscores\n"), FORMAT_1_SETTINGS FORMAT_1_SCORES);
    }
}

static void a_new_chip_keeps_its_first_record(void **state)
{
    (void)state;
    rig_start("");
    robot.reaction = UNO_MS(50);
    rig_play(2, ROBOT_ERRS);
    rig_await("Game over at level: 3\r\nNew high score!\r\n");
    rig_power_cycle();
    assert_printed("High score: 2\r\n", 1);
}

static void equalling_a_record_is_no_new_record(void **state)
{
    (void)state;
    rig_start("");
    for (int game = 0; game < 2; game++) {
        rig_power_cycle();
        rig_play(2, ROBOT_ERRS);
        rig_await("Game over");
        assert_printed("New high score!", game == 0);
    }
}

static void add_and_knockout_keep_no_records(void **state)
{
    (void)state;
    rig_start("game knockout");
    rig_play(2, ROBOT_STOPS);
    rig_set("game add");
    robot.game = ROBOT_ADD;
    rig_play(2, ROBOT_STOPS);
    assert_string_equal(rig_type("scores\n"), "No scores yet\r\n");
}

static void a_zeroed_chip_left_alone_fails_once_and_has_no_record(void **state)
{
    (void)state;
    rig_open_d5();
    memset(uno_eeprom(uno), 0, UNO_EEPROM_SIZE);
    uno_run(uno, UNO_S(60));
    assert_int_equal(uno_count(uno, UNO_TONES), 4 + 1 + 3); // greeting, showing, failure
    assert_printed("Game over", 1);
    assert_printed("New high score!", 0);
    rig_power_cycle();
    assert_printed("High score: 0\r\n", 1);
}

enum { NOISE = -1 };
static const struct content {
    const char *name; // cppcheck-suppress unusedStructMember ; the rig reads it
    int byte;
} contents[] = {{"blank", 0xFF}, {"zeroed", 0}, {"all format marks", 0xA1}, {"noise", NOISE}};

static void a_foreign_eeprom_gives_defaults_and_keeps_its_lower_half(void **state)
{
    const struct content *content = *state;
    unsigned short seed[3] = {1, 2, 3};
    uint8_t before[UNO_EEPROM_SIZE];
    for (int i = 0; i < UNO_EEPROM_SIZE; i++) {
        before[i] = (uint8_t)(content->byte == NOISE ? nrand48(seed) : content->byte);
    }
    rig_open_d5();
    memcpy(uno_eeprom(uno), before, sizeof before);
    rig_boot();
    assert_string_equal(rig_type("status\nscores\n"), DEFAULT_STATUS "No scores yet\r\n");

    rig_type("set length 9\n");
    rig_power_cycle();
    rig_type("status\n");
    assert_printed("length: 9\r\n", 1);
    assert_memory_equal(uno_eeprom(uno), before, STORE_START);
}

static const struct older {
    const char *name;
    uint8_t failed_level;
    int other_byte; // the address of one more byte that is not zero, if any
    int record;
} older[] = {
    {"level 1", 1, 0, 0},
    {"level 2", 2, 0, 1},
    {"level 100", 100, 0, 99},
    {"level 101", 101, 0, 0},
    {"data in byte 1", 12, 1, 0},
    {"data in byte 511", 12, 511, 0},
    {"data in byte 512", 12, 512, 11},
};

static void the_older_sketchs_record_is_taken_over_once(void **state)
{
    const struct older *chip = *state;
    rig_open_d5();
    memset(uno_eeprom(uno), 0, UNO_EEPROM_SIZE);
    uno_eeprom(uno)[chip->other_byte] = 1;
    uno_eeprom(uno)[0] = chip->failed_level;
    rig_await("High score: %d\r\n", chip->record);

    rig_type("clear scores\n");
    rig_power_cycle();
    assert_printed("High score: 0\r\n", 1);
    assert_int_equal(uno_eeprom(uno)[0], chip->failed_level);
}

static void other_defaults_replace_the_settings_and_keep_the_records(void **state)
{
    (void)state;
    rig_start("style steady, length 20, seed 99");
    rig_play(3, ROBOT_STOPS);
    uno_run(uno, SAVE_TIME);
    rig_reflash("simon-d5");
    assert_printed("High score: 3\r\n", 1);

    rig_reflash("board-own-defaults");
    assert_string_equal(rig_type("status\nscores\n"),
                        "game: reverse\r\nstyle: classic\r\nlength: 2\r\nsound: off\r\nseed: 7\r\n"
                        "solo steady: 3\r\n");
    rig_reflash("simon-d5");
    assert_string_equal(rig_type("status\nscores\n"), DEFAULT_STATUS "solo steady: 3\r\n");
}

static void a_record_is_stored_as_soon_as_its_round_is_cleared(void **state)
{
    (void)state;
    rig_start("style steady");
    rig_play(2, ROBOT_STOPS);
    uno_run_to(uno, robot.last_press + SAVE_TIME);
    rig_power_cycle();
    assert_printed("High score: 2\r\n", 1);
}

static void save_many_times(int saves)
{
    for (int save = 0; save < saves; save++) {
        rig_set(save % 2 ? "length 20" : "length 8");
    }
}

static const struct cut {
    const char *name; // cppcheck-suppress unusedStructMember ; the rig reads it
    int earlier_saves;
    uint8_t torn;
} cuts[] = {
    {"a new chip, leaving 0x00", 0, 0x00},   {"a new chip, leaving the mark", 0, 0xA1},
    {"a used chip, leaving 0x00", 30, 0x00}, {"a used chip, leaving the mark", 30, 0xA1},
    {"a used chip, leaving 0xFF", 30, 0xFF}, {"a used chip, leaving 0x5A", 30, 0x5A},
};

// The writes are those of the save at power-up, and then those of the new record.
static void a_cut_in_any_write_leaves_the_last_record_or_the_one_before(void **state)
{
    const struct cut *cut = *state;
    rig_start("");
    save_many_times(cut->earlier_saves);
    rig_set("style steady, length 31");
    rig_play(1, ROBOT_STOPS);
    uno_run(uno, SAVE_TIME);
    uint8_t before[UNO_EEPROM_SIZE];
    memcpy(before, uno_eeprom(uno), sizeof before);

    for (unsigned nth = 1;; nth++) {
        rig_open_d5();
        memcpy(uno_eeprom(uno), before, sizeof before);
        uno_cut_power_in_write(uno, nth, cut->torn);
        bool cleared = robot_play(&robot, 2, ROBOT_STOPS);
        uno_run(uno, SAVE_TIME);
        if (uno_powered(uno)) {
            assert_true(cleared && nth > 8);
            return;
        }
        rig_power_cycle();
        int newer = rig_printed("High score: 2\r\n");
        assert_printed("High score: 1\r\n", !(cleared && newer));
        rig_type("status\n");
        assert_printed("style: steady\r\nlength: 31\r\n", 1);
    }
}

// A million saves to 100,000 writes is one write in ten saves.
static void saves_spread_their_wear_over_the_upper_half_alone(void **state)
{
    (void)state;
    enum { SAVES = 630 };
    rig_start("");
    save_many_times(SAVES - 1); // power-up made one
    uno_run(uno, SAVE_TIME);
    assert_true(uno_stats(uno).eeprom_writes > SAVES);
    for (int address = 0; address < UNO_EEPROM_SIZE; address++) {
        assert_in_range(uno_eeprom_wear(uno)[address], 0, address < STORE_START ? 0 : SAVES / 10);
    }
}

int main(int argc, char **argv)
{
    const struct rig_test tests[] = {
        TEST(a_format_1_eeprom_opens_whole, ANY_IMAGE),
        TEST(a_format_1_eeprom_keeps_its_settings_under_the_same_options, BARE_METAL),
        TEST(a_new_chip_keeps_its_first_record, ANY_IMAGE),
        TEST(equalling_a_record_is_no_new_record, LONG),
        TEST(add_and_knockout_keep_no_records, LONG),
        TEST(a_zeroed_chip_left_alone_fails_once_and_has_no_record, LONG),
        TEST_EACH(a_foreign_eeprom_gives_defaults_and_keeps_its_lower_half, contents, ANY_IMAGE),
        TEST_EACH(the_older_sketchs_record_is_taken_over_once, older, ANY_IMAGE),
        TEST(other_defaults_replace_the_settings_and_keep_the_records, BARE_METAL),
        TEST(a_record_is_stored_as_soon_as_its_round_is_cleared, ANY_IMAGE),
        TEST_EACH(a_cut_in_any_write_leaves_the_last_record_or_the_one_before, cuts, LONG),
        TEST(saves_spread_their_wear_over_the_upper_half_alone, LONG),
    };
    return rig_run(tests, COUNT(tests), argc > 1 ? argv[1] : NULL);
}
