// What a prop remembers through a power cut or a reset, and what that leaves of the records.
#include "format_1.h"
#include "room.h"
#include <string.h>

enum { RECORD_SLOTS = 5, MARK_OF_RECORDS = 0xA1, MARK_OF_PROP = 0xB2 };

static const char *const remembering[] = {"board-stages-armed", "board-master"};

static void the_stage_and_the_open_lock_outlast_a_cut_and_a_reset(void **state)
{
    room_open(*(const char **)*state);
    room_enter(STAGE_1 "24");
    room_power_cycle();
    room_enter(STAGE_2);
    uno_reset(uno);
    uno_run(uno, UNO_S(1));
    assert_int_equal(room_openings(), 0);
    room_enter(STAGE_3);
    for (int blip = 0; blip < 4; blip++) {
        assert_true(room_is_open());
        (blip % 2 ? uno_reset : uno_power_on)(uno);
        uno_run(uno, UNO_MS(100));
        assert_true(room_is_open());
        expect_stillness(UNO_S(100));
    }
    assert_int_equal(room_openings(), 5);
}

static void a_battery_image_remembers_too(void **state)
{
    (void)state;
    rig_open("board-armed-battery", rig_wiring("d5"));
    uno_tie(uno, PIN_A4, UNO_TIED_TO_GND);
    rig_play(2, ROBOT_STOPS);
    uno_run(uno, UNO_S(1));
    room_power_cycle();
    assert_true(room_is_open());
    uno_run(uno, UNO_S(61));
    expect_asleep(UNO_POWERED_DOWN);
}

static bool has_opened(struct uno *board, void *unused)
{
    (void)board, (void)unused;
    return room_is_open();
}

static void press_until_open(void)
{
    enter(STAGE_1 STAGE_2 "4432");
    uno_run(uno, UNO_MS(300));
    uno_press_at(uno, uno_now(uno), 1, UNO_MS(40));
    assert_true(uno_run_until(uno, has_opened, NULL, UNO_MS(120)));
}

static void a_lock_that_has_opened_at_all_is_remembered(void **state)
{
    room_open(*(const char **)*state);
    press_until_open();
    room_power_cycle();
    assert_true(room_is_open());
}

static void a_timed_pulse_is_never_repeated(void **state)
{
    (void)state;
    for (int has_master = 0; has_master <= 1; has_master++) {
        room_open(has_master ? "board-master-pulse" : "board-stages-pulse");
        press_until_open();
        room_power_cycle();
        uno_run(uno, UNO_S(10));
        assert_int_equal(room_openings(), 1);
        room_enter(WHOLE_CODE);
        assert_int_equal(room_openings(), has_master ? 1 : 2);
    }
}

static void with_only_an_arming_pin_play_follows_the_pulse(void **state)
{
    (void)state;
    room_open("board-stages-pulse");
    for (int win = 1; win <= 2; win++) {
        room_enter(WHOLE_CODE);
        uno_run(uno, UNO_S(4));
        assert_int_equal(room_openings(), win);
    }
}

static void a_prop_that_wakes_disarmed_has_been_reset(void **state)
{
    (void)state;
    room_open("board-stages-armed");
    room_enter(WHOLE_CODE);
    uno_power_off(uno, 0);
    room_arm(false);
    room_power_cycle();
    uno_power_off(uno, 0);
    room_arm(true);
    room_power_cycle();
    assert_int_equal(room_openings(), 1);
    room_enter(WHOLE_CODE);
    assert_true(room_is_open());
}

static void with_no_other_way_the_power_switch_resets_it(void **state)
{
    (void)state;
    room_open("board-stages");
    room_enter(STAGE_1);
    room_power_cycle();
    room_enter(WHOLE_CODE);
    assert_true(room_is_open());
    room_power_cycle();
    assert_int_equal(room_openings(), 1);
}

static void reflash(const char *image)
{
    uint8_t eeprom[UNO_EEPROM_SIZE];
    memcpy(eeprom, uno_eeprom(uno), sizeof eeprom);
    rig_open(image, rig_wiring("d5"));
    memcpy(uno_eeprom(uno), eeprom, sizeof eeprom);
    uno_tie(uno, PIN_A4, UNO_TIED_TO_GND);
}

static void one_images_memory_never_opens_anothers_lock(void **state)
{
    (void)state;
    static const char *const images[] = {"board-master", "board-stages-armed", "board-master"};
    room_open("board-master-pulse");
    rig_type("set code 1\n");
    rig_type("solve\n");
    for (size_t i = 0; i < COUNT(images); i++) {
        reflash(images[i]);
        uno_run(uno, UNO_S(1));
        room_enter(STAGE_1 STAGE_2);
        assert_int_equal(room_openings(), 0);
        room_enter(STAGE_3);
        assert_true(room_is_open());
    }
}

static void the_state_has_the_last_16_slots_and_the_records_the_first_5(void **state)
{
    (void)state;
    room_open("board-master");
    for (int group = 0; group < 10; group++) {
        rig_type("solve\n");
        rig_type("restart\n");
        room_power_cycle();
    }
    for (int slot = 0; slot < SLOTS; slot++) {
        assert_int_equal(uno_eeprom(uno)[STORE_START + slot * SLOT_SIZE],
                         slot < RECORD_SLOTS ? MARK_OF_RECORDS : MARK_OF_PROP);
    }
}

// The worst that a torn byte can be is a mark.
static uint8_t torn_byte(unsigned nth)
{
    static const uint8_t bytes[] = {MARK_OF_PROP, 0x00, MARK_OF_RECORDS, 0xFF};
    return bytes[nth % COUNT(bytes)];
}

// Presses each digit, and types anything else.
static void act(const char *action)
{
    if (strchr(action, '\n')) {
        uno_serial_type(uno, action);
    } else {
        enter(action);
    }
    uno_run(uno, UNO_MS(200));
}

static const struct save {
    const char *name; // cppcheck-suppress unusedStructMember ; the rig reads it
    const char *before, *action;
    const char *old_state, *new_state;
} saves[] = {
    {"a stage", "", STAGE_1, "stage 1/3", "stage 2/3"},
    {"a wrong try", STAGE_1, "4444", "2/3, presses 0/4, right 0, tries 0",
     "2/3, presses 0/4, right 0, tries 1"},
    {"a win", STAGE_1 STAGE_2, STAGE_3, "solved 0, open 0, stage 3/3", "solved 1, open 1"},
    {"solve", STAGE_1, "solve\n", "solved 0, open 0, stage 2/3", "solved 1, open 1"},
    {"restart", "solve\n", "restart\n", "solved 1, open 1", "solved 0, open 0, stage 1/3"},
    {"a code", STAGE_1, "set code 44/11\n", "44321\r\nRoom: armed 1, solved 0, open 0, stage 2/3",
     "44/11\r\nRoom: armed 1, solved 0, open 0, stage 1/2"},
};

// The ring is full of wins and restarts, so each save goes over an older one.
static void a_cut_at_any_write_leaves_the_old_state_or_the_new(void **state)
{
    const struct save *save = *state;
    uint8_t eeprom[UNO_EEPROM_SIZE];
    room_open("board-master");
    for (int group = 0; group < 9; group++) {
        act("solve\n");
        act("restart\n");
    }
    act(save->before);
    memcpy(eeprom, uno_eeprom(uno), sizeof eeprom);
    for (unsigned torn = 0; torn < 4; torn += rig_stride(4)) {
        unsigned nth = 0;
        for (bool was_cut = true; was_cut;) {
            memcpy(uno_eeprom(uno), eeprom, sizeof eeprom);
            room_power_cycle();
            int openings = room_openings();
            nth++;
            uno_cut_power_in_write(uno, nth, torn_byte(nth + torn));
            act(save->action);
            was_cut = !uno_powered(uno);
            uno_cut_power_in_write(uno, 0, 0);
            assert_true(!was_cut || room_openings() == openings);
            room_power_cycle();
            const char *status = rig_type("status\n");
            if (!strstr(status, save->new_state) && !(was_cut && strstr(status, save->old_state))) {
                fail_msg("after a cut in write %u:\n%s", nth, status);
            }
        }
        assert_true(nth > 4);
    }
}

static void fill_ring_with_newest_in(int slot)
{
    enum { NEWEST = 15 }; // in format_1
    uint8_t ring[SLOTS][SLOT_SIZE];
    fill_store(format_1);
    memcpy(ring, uno_eeprom(uno) + STORE_START, sizeof ring);
    for (int from = 0; from < SLOTS; from++) {
        int to = (from + slot + SLOTS - NEWEST) % SLOTS;
        memcpy(&uno_eeprom(uno)[STORE_START + to * SLOT_SIZE], ring[from], SLOT_SIZE);
    }
}

static void expect_format_1_whole(void)
{
    uno_power_on(uno);
    uno_run(uno, UNO_MS(300));
    assert_string_equal(rig_type("status\nscores\n"), FORMAT_1_SETTINGS FORMAT_1_SCORES);
}

// The sample cuts the power only with the newest save in the first slot that the prop takes.
static void format_1_opens_whole_from_any_slot_through_any_cut(void **state)
{
    (void)state;
    for (int slot = 0; slot < SLOTS; slot++) {
        bool was_cut = ((unsigned)slot + SLOTS - RECORD_SLOTS) % rig_stride(SLOTS) == 0;
        unsigned nth = 0;
        do {
            rig_open("board-remembering", rig_wiring("d5"));
            uno_tie(uno, PIN_A4, UNO_TIED_TO_GND);
            fill_ring_with_newest_in(slot);
            nth++;
            uno_cut_power_in_write(uno, was_cut ? nth : 0, torn_byte(nth + (unsigned)slot));
            uno_run(uno, UNO_MS(300));
            was_cut = !uno_powered(uno);
            uno_cut_power_in_write(uno, 0, 0);
            expect_format_1_whole();
            reflash("simon-d5");
            expect_format_1_whole();
        } while (was_cut);
    }
}

static void no_cut_uncovers_a_win_from_under_a_toys_records(void **state)
{
    (void)state;
    uint8_t eeprom[UNO_EEPROM_SIZE];
    room_open("board-master");
    for (int group = 0; group < 8; group++) { // the last restart is in the ring's first slot
        rig_type("solve\n");
        rig_type("restart\n");
    }
    reflash("simon-d5");
    for (int times = 0; times < RECORD_SLOTS; times++) {
        room_power_cycle();
        uno_run(uno, UNO_MS(200));
    }
    memcpy(eeprom, uno_eeprom(uno), sizeof eeprom);
    for (unsigned nth = 1; nth < 60; nth++) {
        rig_open("board-master", rig_wiring("d5"));
        memcpy(uno_eeprom(uno), eeprom, sizeof eeprom);
        uno_cut_power_in_write(uno, nth, 0xFF);
        uno_run(uno, UNO_MS(500));
        uno_serial_type(uno, "set code 12\n");
        uno_run(uno, UNO_MS(200));
        uno_cut_power_in_write(uno, 0, 0);
        uno_power_on(uno);
        uno_run(uno, UNO_MS(400));
        assert_int_equal(room_openings(), 0);
    }
    assert_non_null(strstr(rig_type("status\n"), "code: 12\r\n"));
}

int main(int argc, char **argv)
{
    const struct rig_test tests[] = {
        TEST_EACH(the_stage_and_the_open_lock_outlast_a_cut_and_a_reset, remembering, BARE_METAL),
        TEST(a_battery_image_remembers_too, BARE_METAL),
        TEST_EACH(a_lock_that_has_opened_at_all_is_remembered, remembering, BARE_METAL),
        TEST(a_timed_pulse_is_never_repeated, BARE_METAL),
        TEST(with_only_an_arming_pin_play_follows_the_pulse, BARE_METAL),
        TEST(a_prop_that_wakes_disarmed_has_been_reset, BARE_METAL),
        TEST(with_no_other_way_the_power_switch_resets_it, BARE_METAL),
        TEST(one_images_memory_never_opens_anothers_lock, BARE_METAL),
        TEST(the_state_has_the_last_16_slots_and_the_records_the_first_5, BARE_METAL),
        TEST_EACH(a_cut_at_any_write_leaves_the_old_state_or_the_new, saves, BARE_METAL),
        TEST(no_cut_uncovers_a_win_from_under_a_toys_records, BARE_METAL),
        TEST(format_1_opens_whole_from_any_slot_through_any_cut, BARE_METAL),
    };
    return rig_run(tests, COUNT(tests), argc > 1 ? argv[1] : NULL);
}
