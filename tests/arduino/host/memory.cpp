// A prop's state through a power cut, in each board's own storage and in a sketch's.
#include "bench.h"

#ifdef ARDUINO_ARCH_ESP32
static const int lockPin = 21;
#else
static const int lockPin = 2;
#endif

#ifdef STAND_IN_UNKNOWN
static const bool boardKeepsState = false;
#else
static const bool boardKeepsState = true;
#endif

static void beginRoom(const char *code = "12/3/41")
{
    onBreadboard().setStyle(SimonSays::Steady);
    simon->setCode(code);
    simon->setWinPin(lockPin, 0, HIGH);
    simon->setTries(2, 20);
    simon->allowMaster();
    if (!boardKeepsState) {
        simon->setPropStorage(
            [](uint8_t *bytes) {
                return memcpy(bytes, memory->bytes + 100, SimonSays::SaveSize) != nullptr;
            },
            [](const uint8_t *bytes) {
                return memcpy(memory->bytes + 100, bytes, SimonSays::SaveSize) != nullptr;
            });
    }
    assert_true(simon->begin());
}

static bool isUnlocked()
{
    return chip.pins[lockPin].driven && chip.pins[lockPin].level;
}

TEST(the_stage_the_tries_the_code_and_the_win_outlast_the_power)
{
    powerOn([] {
        beginRoom();
        assert_true(simon->keepCode("21/4/33"));
        pressEach("211");
        run(2000);
    });
    powerOn([] {
        beginRoom();
        assert_true(simon->stage() == 2 && simon->wrongTries() == 1 && simon->due() == 4);
        pressEach("433");
        assert_true(isUnlocked());
    });
    powerOn([] {
        beginRoom();
        assert_true(isUnlocked() && simon->isSolved());
        assert_true(simon->restart());
        assert_false(isUnlocked());
    });
    powerOn([] {
        beginRoom();
        assert_true(simon->stage() == 1 && simon->due() == 2);
        assert_false(chip.pins[lockPin].wasDriven[HIGH]);
    });
}

TEST(what_one_sketch_remembered_does_not_open_anothers_lock)
{
    powerOn([] {
        beginRoom();
        assert_true(simon->solve() && isUnlocked());
    });
    powerOn([] {
        beginRoom("12/3/42");
        run(200);
        assert_false(chip.pins[lockPin].wasDriven[HIGH] || simon->isSolved());
    });
    powerOn([] {
        beginRoom();
        assert_false(simon->isSolved());
    });
}

TEST(a_passing_code_spoils_neither_a_kept_one_nor_a_later)
{
    powerOn([] {
        beginRoom();
        assert_true(simon->keepCode("44"));
        simon->setCode("33");
        pressEach("33");
        assert_true(isUnlocked());
    });
    powerOn([] {
        beginRoom();
        assert_true(!isUnlocked() && simon->due() == 4);
        simon->setCode("33");
        pressEach("11");
        run(3000);
        assert_true(simon->keepCode("22"));
        pressEach("22");
    });
    powerOn([] {
        beginRoom();
        assert_true(isUnlocked() && simon->step(1) == 2);
    });
}

TEST(keeping_the_same_code_at_each_power_up_keeps_the_stage)
{
    powerOn([] {
        beginRoom();
        simon->keepCode("21/43");
        pressEach("21");
    });
    powerOn([] {
        beginRoom();
        assert_true(simon->keepCode("21/43"));
        assert_int_equal(simon->stage(), 2);
    });
}

TEST(a_restart_that_is_not_saved_is_false_and_can_be_tried_again)
{
    static bool fails;
    static const auto begin = [] {
        onBreadboard().setCode("12");
        simon->allowMaster();
        simon->setPropStorage(
            [](uint8_t *bytes) { return memcpy(bytes, memory->bytes + 100, 24) != nullptr; },
            [](const uint8_t *bytes) { return !fails && memcpy(memory->bytes + 100, bytes, 24); });
        simon->begin();
    };
    powerOn([] {
        begin();
        assert_true(simon->solve());
        fails = true;
        assert_false(simon->restart());
        fails = false;
        assert_true(simon->restart());
    });
    powerOn([] {
        begin();
        assert_false(simon->isSolved());
    });
}

#if defined(ARDUINO_ARCH_AVR)
TEST(a_room_that_begins_after_another_game_says_that_it_cannot_remember)
{
    for (int powerUps = 0; powerUps < 7; powerUps++) {
        powerOn([] {
            static SimonSays toy({3, 14}, {15, 16}, 17, SimonSays::ButtonsToGround);
            toy.begin();
            beginRoom();
            assertHas(errorOf(*simon), "begin this prop first");
            assert_false(chip.pins[lockPin].wasDriven[HIGH]);
            assert_true(simon->solve());
        });
    }
}
#endif

TEST(a_room_leaves_the_records_whole)
{
    static const auto beginToy = [] {
        onBreadboard().setStyle(SimonSays::Steady);
        simon->begin();
    };
    for (int powerUps = 0; powerUps < 6; powerUps++) { // the last save is in the prop's slots
        powerOn([] {
            beginToy();
            playRounds(1, simon->record() == 0 ? 2 : 0);
            run(300);
        });
    }
    powerOn([] {
        beginRoom();
        for (int times = 0; times < 20; times++) {
            assert_true(simon->solve() && simon->restart());
        }
    });
    powerOn([] {
        beginToy();
        assert_int_equal(simon->record(), boardKeepsState ? 2 : 0);
    });
}

#if defined(ARDUINO_UNOR4_WIFI) || defined(ARDUINO_ARCH_RP2040)
TEST(a_cut_in_the_erase_for_a_props_save_loses_that_save_alone)
{
    powerOn([] {
        beginRoom();
        pressEach("12");
        memory->cutInErase = true;
        pressEach("3");
        fail();
    });
    memory->cutInErase = false;
    powerOn([] {
        beginRoom();
        assert_int_equal(simon->stage(), 2);
    });
}
#endif
