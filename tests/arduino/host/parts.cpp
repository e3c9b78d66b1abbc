// Lights, buttons, sound and storage that a sketch supplies.
#include "bench.h"

static uint8_t ownLit;
static uint8_t ownHeld;
static unsigned ownHz;
static int ownCalls;

static void showOwn(uint8_t lit)
{
    assert_true(ownCalls++ == 0 || lit != ownLit);
    ownLit = lit;
}

static uint8_t readOwn()
{
    return ownHeld;
}

static void playOwn(unsigned hz)
{
    ownHz = hz;
}

static void useOwnLights()
{
    litNow = [] { return ownLit; };
}

static void useOwnButtons()
{
    hold = [](int button) { ownHeld = static_cast<uint8_t>(1 << button >> 1); };
}

static void playOnOnly(SimonSays &game, int firstPin, int lastPin, int butFrom = 0, int butTo = -1)
{
    simon = &game;
    assert_true(game.begin(Serial));
    watchGreeting();
    playRounds(1, 3);
    assert_int_equal(game.score(), 3);
    assertLacks(chip.printed, "Warning");
    for (int pin = 0; pin < 64; pin++) {
        bool used = pin >= firstPin && pin <= lastPin && (pin < butFrom || pin > butTo);
        assert_int_equal(chip.pins[pin].touched, used);
    }
}

SKETCH(own_lights_alone)
{
    static SimonSays game(showOwn, {9, 10, 11, 12}, 4);
    useOwnLights();
    playOnOnly(game, 4, 12, 5, 8);
    assertHas(chip.printed, "LEDs: own1 own2 own3 own4\nButtons: D9 D10 D11 D12, wired to GND\n");
}

SKETCH(own_buttons_alone)
{
    static SimonSays game({5, 6, 7, 8}, readOwn, 4);
    useOwnButtons();
    playOnOnly(game, 4, 8);
    assertHas(chip.printed, "Buttons: own1 own2 own3 own4\nBuzzer: D4\n");
}

SKETCH(own_sound_alone)
{
    static SimonSays game({5, 6, 7, 8}, {9, 10, 11, 12}, playOwn);
    playOnOnly(game, 5, 12);
    assertHas(chip.printed, "Buzzer: own1\n");
}

SKETCH(all_own_parts_take_no_pin)
{
    static SimonSays game(showOwn, readOwn, playOwn);
    useOwnLights();
    useOwnButtons();
    playOnOnly(game, 0, -1);
}

SKETCH(own_sound_hears_each_pitch_unless_the_sound_is_off)
{
    static SimonSays game({5, 6, 7, 8}, {9, 10, 11, 12}, playOwn);
    simon = &game;
    game.begin();
    run(100);
    assert_int_equal(ownHz, 262);
    run(75);
    assert_int_equal(ownHz, 0);
    game.setSound(SimonSays::SoundOff);
    run(100);
    assert_true(litNow() != 0 && ownHz == 0);
}

SKETCH(three_own_colours_never_see_a_fourth)
{
    static SimonSays game(showOwn, readOwn, SimonSays::NoBuzzer, 3);
    simon = &game;
    useOwnLights();
    hold = [](int button) { ownHeld = static_cast<uint8_t>(1 << button >> 1 | 0xF8); };
    hold(0);
    game.begin();
    assert_string_equal(watch(3), "123");
    playRounds(1, 4);
    loseAt(5);
    assert_int_equal(ownLit, 7);
}

static int presses;

SKETCH(own_buttons_are_debounced)
{
    static SimonSays game({5, 6, 7, 8}, readOwn, 4);
    simon = &game;
    game.onPress([](int) { presses++; });
    game.begin();
    run(200);
    for (uint8_t end : {uint8_t{2}, uint8_t{0}}) {
        for (int bounce = 0; bounce < 8; bounce++) {
            ownHeld ^= 2;
            run(1);
        }
        ownHeld = end;
        run(50);
    }
    assert_int_equal(presses, 1);
}

// A ladder that is read as its voltage passes another button's.
SKETCH(one_odd_reading_is_no_press)
{
    static int reads;
    static SimonSays game(
        {5, 6, 7, 8}, []() -> uint8_t { return ++reads % 100 == 0 ? 4 : 0; }, 4);
    simon = &game;
    game.onPress([](int) { presses++; });
    game.begin();
    run(1000);
    assert_true(reads > 1000);
    assert_int_equal(presses, 0);
}

SKETCH(the_wiring_check_works_on_own_parts)
{
    static SimonSays game(showOwn, readOwn, playOwn);
    simon = &game;
    useOwnLights();
    useOwnButtons();
    game.begin(Serial);
    type("check\n");
    run(1000);
    for (const char *button = "11332244"; *button; button++) {
        press(*button - '0');
        run(600);
    }
    run(1500);
    assertHas(chip.printed, "Fix: the button wires on own3 and own2 are swapped");
}

SKETCH(missing_parts_are_refused)
{
    SimonSays nine(showOwn, readOwn, 4, 9);
    assert_false(nine.begin());
    assertHas(errorOf(nine), "a game has 2 to 8 colours");
    ownCalls = 0;
    SimonSays dark(nullptr, readOwn, 4);
    assert_false(dark.begin());
    assertHas(errorOf(dark), "each need pins or a function");
    ownCalls = 0;
    SimonSays twice(showOwn, {4, 5, 6}, 4);
    assert_false(twice.begin());
    assertHas(errorOf(twice), "D4 is used twice");
    twice.update();
    assert_true(ownLit == 0x5 || ownLit == 0x2);
}

// --- Storage, here in bytes that the Uno lacks

static bool loadOwn(uint8_t *bytes)
{
    memcpy(bytes, memory->bytes + 4096, SimonSays::SaveSize);
    return !memory->missing;
}

static bool saveOwn(const uint8_t *bytes)
{
    assert_false(simon->isPlayersTurn() && simon->level() > 0);
    memcpy(memory->bytes + 4096, bytes, SimonSays::SaveSize);
    memory->noted++;
    return true;
}

static void beginWithOwnStorage()
{
    assert_true(onBreadboard().setStorage(loadOwn, saveOwn));
    assert_true(simon->begin());
}

static void setARecordInOwnStorage()
{
    beginWithOwnStorage();
    watchGreeting();
    playRounds(1, 2);
}

TEST(own_storage_keeps_records_and_leaves_the_eeprom)
{
    powerOn(setARecordInOwnStorage);
    assert_int_equal(memory->noted, 3); // power-up, and two records
    powerOn([] {
        beginWithOwnStorage();
        assert_int_equal(simon->record(), 2);
        assert_false(simon->setStorage(loadOwn, saveOwn));
    });
    assert_int_equal(memory->writes, 0);
}

TEST(own_storage_with_any_byte_damaged_opens_empty)
{
    powerOn(setARecordInOwnStorage);
    uint8_t sound[SimonSays::SaveSize];
    memcpy(sound, memory->bytes + 4096, sizeof sound);
    for (size_t at = 0; at < sizeof sound; at++) {
        memcpy(memory->bytes + 4096, sound, sizeof sound);
        memory->bytes[4096 + at] ^= 0x81;
        powerOn([] {
            beginWithOwnStorage();
            assert_int_equal(simon->record(), 0);
        });
    }
}

SKETCH(own_storage_that_cannot_be_read_is_not_written_over)
{
    memory->missing = true;
    assert_false(onBreadboard().setStorage(loadOwn, nullptr));
    assertHas(errorOf(*simon), "storage needs a function to load and one to save");
    setARecordInOwnStorage();
    assert_int_equal(memory->noted, 0);
    assert_false(simon->keepsRecords());
    assertHas(errorOf(*simon), "no storage was found");
}
