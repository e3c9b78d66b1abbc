// Codes in stages, counted and rolling.
#include "behaviour.h"
#include "block.h"
#include "room.h"

static const char *const entries[] = {"board-stages", "board-rolling"};

static void each_stage_is_told_and_only_the_last_opens_the_lock(void **state)
{
    room_open(*(const char **)*state);
    room_enter(STAGE_1);
    assert_printed("Stage cleared: 1\r\n", 1);
    room_enter(STAGE_2);
    assert_printed("Stage cleared: 2\r\n", 1);
    uno_run(uno, UNO_S(60)); // a cleared stage is never forgotten
    room_enter("4432");
    assert_int_equal(room_openings(), 0);
    room_enter("1");
    assert_true(room_is_open());
    assert_printed("Stage cleared: 3\r\nYou win!\r\n", 1);
    assert_printed("Stage cleared", 3);
}

static void a_cleared_stage_plays_the_scale_after_the_press(void **state)
{
    room_open(*(const char **)*state);
    enter("11");
    uno_run(uno, UNO_MS(300));
    uno_time since = uno_now(uno);
    enter("3");
    expect_shown(since, "31234");
    assert_ms(rig_event(UNO_LIGHTS, since, 1).start - rig_event(UNO_LIGHTS, since, 0).end, 300);
    for (size_t note = 1; note < COLOURS; note++) {
        assert_true(rig_event(UNO_TONES, since, note).hz !=
                    rig_event(UNO_TONES, since, note + 1).hz);
    }
    expect_stillness(UNO_S(20));
}

static void the_next_stage_loses_no_press_however_soon(void **state)
{
    for (int pause = 0; pause < 1600; pause += 200) {
        room_open(*(const char **)*state);
        for (const char *step = WHOLE_CODE; *step; step++) {
            rig_press(*step - '0', UNO_MS(40));
            uno_run(uno, UNO_MS(60 + (*step == '3' ? pause : 0)));
        }
        assert_true(room_is_open());
    }
}

static void a_wrong_or_forgotten_entry_repeats_its_own_stage(void **state)
{
    (void)state;
    room_open("board-stages");
    room_enter(STAGE_1);
    room_fail("2414");
    assert_printed("Wrong code", 1);
    enter("24");
    uno_run(uno, UNO_S(11));
    assert_printed("Code forgotten", 1);
    room_enter(STAGE_2);
    room_fail(STAGE_1 "11");
    assert_printed("Wrong code", 2);
    room_enter(STAGE_3);
    assert_true(room_is_open());
    assert_printed("Stage cleared", 3);
}

static void a_rolling_code_gives_no_verdict_and_forgets_nothing(void **state)
{
    (void)state;
    room_open("board-rolling");
    uno_serial_clear(uno);
    uno_time since = uno_now(uno);
    enter("42424242111");
    uno_run(uno, UNO_S(600));
    expect_shown(since, "42424242111");
    assert_string_equal(uno_serial_text(uno), "");
    room_enter("3");
    assert_printed("Stage cleared: 1", 1);
}

// More strays than it has room for, and a start that is the code's own start again.
static void a_dial_opens_whatever_it_passed_on_the_way(void **state)
{
    (void)state;
    rig_open("board-dial", rig_wiring("LEDS=none"));
    uno_run(uno, UNO_S(1));
    for (int trial = 0; trial < 12; trial++) {
        for (int stray = 0; stray < trial * trial; stray++) {
            rig_press(stray % COLOURS + 1, UNO_MS(40));
            uno_run(uno, UNO_MS(60));
        }
        room_enter(trial % 2 ? "121212" : "1212");
        assert_int_equal(room_openings(), trial);
        room_enter("3");
        assert_true(room_is_open());
        uno_run(uno, UNO_S(6));
    }
    assert_printed("Wrong code", 0);
}

// The presses are the same and the codes differ, so nothing at all may.
static void guess_at(const char *built, const char *code, const char *presses,
                     struct behaviour *seen)
{
    block_load(built);
    for (size_t step = 0; code[step]; step++) {
        size_t offset = STEPS + step / 2;
        unsigned shift = step % 2 * 4;
        unsigned others = image.bytes[BLOCK + offset] & ~(7U << shift); // with the stages' ends
        block_put(offset, (uint8_t)(others | (unsigned)(code[step] - '1') << shift));
    }
    block_open(rig_wiring("d5"));
    rig_boot();
    rig_type("follow\n");
    enter(presses);
    uno_run(uno, UNO_S(3));
    assert_int_equal(room_openings(), 0);
    behaviour_note(seen);
}

static void a_near_miss_is_the_same_as_a_far_one_in_every_stage(void **state)
{
    static const struct {
        const char *presses, *far_code;
        int cleared;
    } misses[] = {
        {"114", "442" STAGE_2 STAGE_3, 0},
        {"213", "442" STAGE_2 STAGE_3, 0},
        {STAGE_1 "2411", STAGE_1 "4242" STAGE_3, 1},
        {STAGE_1 "1413", STAGE_1 "4242" STAGE_3, 1},
        {STAGE_1 STAGE_2 "44322", STAGE_1 STAGE_2 "21213", 2},
        {STAGE_1 STAGE_2 "34321", STAGE_1 STAGE_2 "21213", 2},
    };
    static struct behaviour near, far;
    for (size_t i = 0; i < COUNT(misses); i++) {
        guess_at(*(const char **)*state, WHOLE_CODE, misses[i].presses, &near);
        guess_at(*(const char **)*state, misses[i].far_code, misses[i].presses, &far);
        assert_printed("Stage cleared", misses[i].cleared);
        assert_memory_equal(&near, &far, sizeof near);
    }
}

int main(int argc, char **argv)
{
    const struct rig_test tests[] = {
        TEST_EACH(each_stage_is_told_and_only_the_last_opens_the_lock, entries, BARE_METAL),
        TEST_EACH(a_cleared_stage_plays_the_scale_after_the_press, entries, BARE_METAL),
        TEST_EACH(the_next_stage_loses_no_press_however_soon, entries, BARE_METAL),
        TEST(a_wrong_or_forgotten_entry_repeats_its_own_stage, BARE_METAL),
        TEST(a_rolling_code_gives_no_verdict_and_forgets_nothing, BARE_METAL),
        TEST(a_dial_opens_whatever_it_passed_on_the_way, BARE_METAL),
        TEST_EACH(a_near_miss_is_the_same_as_a_far_one_in_every_stage, entries, BARE_METAL),
    };
    return rig_run(tests, COUNT(tests), argc > 1 ? argv[1] : NULL);
}
