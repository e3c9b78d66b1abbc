// A sketch's own tunes, lights, commands and count of colours, and changes to a game under way.
#include "bench.h"

static void beginSteadyOn(const char *sequence)
{
    simon->setStyle(SimonSays::Steady);
    simon->setSequence(sequence);
    assert_true(simon->begin(Serial));
}

// Runs until the pitch changes, and gives how long that took.
static unsigned msUntilPitchChanges()
{
    uint64_t start = chip.us;
    for (unsigned before = pitch(); pitch() == before; pass(100)) {
        assert_true(chip.us - start < 5000000);
        loopOnce();
    }
    return static_cast<unsigned>((chip.us - start + 500) / 1000);
}

static void assertNote(unsigned hz, unsigned ms)
{
    assert_int_equal(pitch(), hz);
    assert_in_range(msUntilPitchChanges(), ms - 2, ms + 2);
}

// --- Tunes

SKETCH(a_tune_plays_over_the_game_which_goes_on)
{
    onBreadboard();
    beginSteadyOn("3,1");
    watch(1);
    delay(700); // which is not the first note's time
    assert_true(simon->playTune(F("x:d=4,o=4,b=120:a,a,8p,2c5")));
    assert_true(simon->isPlayingTune());
    msUntilPitchChanges();
    assertNote(440, 500);
    assertNote(0, 20);
    assertNote(440, 480);
    assertNote(0, 250);
    press(3);
    assert_true(pitch() == 523 && simon->score() == 1);
    run(850);
    assert_false(simon->isPlayingTune());
    simon->playTune("1a");
    run(5);
    simon->stopTune();
    assert_true(pitch() == 0 && !simon->isPlayingTune());
}

SKETCH(a_bad_tune_is_refused_with_its_place_and_changes_nothing)
{
    assert_true(onBreadboard().setGreetingTune("x:o=4:a"));
    assert_false(simon->setGreetingTune("x:o=4:a,x"));
    assert_string_equal(errorOf(*simon),
                        "Error: the tune has a fault at character 9, in setGreetingTune()\n");
    beginSteadyOn(""); // which would not greet
    assert_false(simon->playTune(""));
    run(100);
    assert_true(pitch() == 440 && litNow() == 1);
    assertHas(chip.printed, "Error: the tune has a fault at character 1, in playTune()\n");
}

SKETCH(a_signal_waits_for_its_tune_and_is_silent_after_a_short_one)
{
    static bool ended;
    onBreadboard().setFailureTune("x:o=4,b=60:1a");
    simon->setWinTune("x:o=4,b=600:c");
    simon->onSignalEnd([] { ended = true; });
    beginSteadyOn("3");
    watch(1);
    hold(1);
    run(30);
    hold(0);
    while (pitch() != 440) {
        run(1);
    }
    assertNote(440, 4000);
    assert_true(!ended && litNow() == 0);
    run(3);
    assert_true(ended);
    playRounds(1, 1);
    msUntilPitchChanges();
    assertNote(262, 100);
    assertNote(0, 370 + 300); // the rest of the beeps, and the lead of the record's celebration
}

SKETCH(a_signals_tune_ends_with_its_game_and_stop_ends_any)
{
    onBreadboard().setGreetingTune("x:o=4,b=60:1a");
    beginSteadyOn("3");
    run(1500);
    simon->newGame();
    assert_int_equal(nextFlash(), 3);
    assert_false(simon->isPlayingTune());
    simon->playTune("x:o=4,b=60:1a");
    simon->newGame();
    run(100);
    assert_int_equal(pitch(), 440);
    simon->stop();
    assertDarkAndSilent(500);
    simon->setSound(SimonSays::SoundOff);
    simon->playTune("1a");
    assertDarkAndSilent(500);
}

SKETCH(a_hasty_retry_starts_a_codes_failure_tune_again)
{
    onBreadboard().setFailureTune("x:o=4,b=600:a");
    simon->setCode("2,3");
    simon->setStyle(SimonSays::Steady);
    simon->begin();
    pressEach("11");
    run(600);
    assert_int_equal(pitch(), 0);
    hold(2);
    assert_in_range(msUntilPitchChanges(), 100, 125); // the wiring is not yet sure
    assertNote(440, 100);
}

SKETCH(a_slow_callback_takes_no_note_from_the_failure_tune)
{
    onBreadboard().setFailureTune("x:o=4,b=600:a,c");
    simon->onGameOver([] { delay(600); });
    beginSteadyOn("3");
    simon->setTimeLimit(500);
    watch(1);
    msUntilPitchChanges();
    assertNote(440, 100);
}

// --- Lights

SKETCH(a_flash_before_a_new_game_keeps_its_time_and_a_second_stop_ends_a_hold)
{
    onBreadboard();
    beginSteadyOn("3");
    delay(2000);
    simon->flashLights(1);
    simon->newGame();
    run(310);
    assert_int_equal(litNow(), 0);
    simon->stop();
    simon->holdLights(2);
    simon->stop();
    assertDarkAndSilent(100);
}

SKETCH(a_hint_flashes_at_once_and_for_its_time_beside_the_games_lights)
{
    onBreadboard();
    beginSteadyOn("3,1");
    watch(1);
    delay(900);
    assert_true(simon->flashLights(simon->due()));
    assert_int_equal(litNow(), 0x4);
    run(295);
    assert_int_equal(litNow(), 0x4);
    run(10);
    assert_int_equal(litNow(), 0);
    simon->flashLights({1, 4}, 2000);
    hold(3);
    run(20);
    assert_true(litNow() == 0xD && simon->score() == 1);
}

SKETCH(held_lights_hide_the_games_until_they_are_released_or_it_stops)
{
    onBreadboard();
    beginSteadyOn("3,1");
    simon->holdLights(2);
    run(600);
    assert_int_equal(litNow(), 0x2);
    simon->releaseLights();
    assert_int_equal(litNow(), 0x4);
    simon->holdLights(0);
    assert_int_equal(litNow(), 0);
    simon->holdLights(1);
    simon->stop();
    assertDarkAndSilent(100);
    simon->holdLights(SimonSays::AllColours);
    run(100);
    assert_int_equal(litNow(), 0xF);
    assert_false(simon->holdLights({1, 5}) || simon->flashLights(-1) || simon->flashLights(1, 0));
    run(100);
    assert_int_equal(litNow(), 0xF);
    assertHas(chip.printed, "Error: a colour is 1 to 4, in holdLights()\n");
}

// --- Changes

SKETCH(pace_pause_tones_and_sound_take_effect_in_the_game_under_way)
{
    onBreadboard();
    beginSteadyOn("3,1,2");
    playRounds(1, 1);
    run(100);
    simon->setPause(1100);
    simon->setPace(100, 50);
    simon->setTones(700, 800, 900, 1000);
    assert_in_range(msUntilPitchChanges(), 995, 1001);
    assertNote(900, 100);
    assertNote(0, 50);
    simon->setSound(SimonSays::SoundOff);
    run(2);
    assert_true(pitch() == 0 && litNow() == 1 && simon->score() == 1);
}

SKETCH(a_time_limit_can_be_given_and_taken_away_in_mid_turn)
{
    onBreadboard();
    beginSteadyOn("3,1,2");
    watch(1);
    simon->setTimeLimit(1000);
    run(900);
    simon->setTimeLimit(0);
    run(5000);
    simon->setTimeLimit(1000);
    run(990);
    assert_true(simon->isPlayersTurn());
    run(20);
    assertHas(chip.printed, "Game over at level: 1");
}

SKETCH(a_game_that_changes_style_does_not_count_towards_the_new_styles_record)
{
    onBreadboard();
    beginSteadyOn("3,1,2,2");
    playRounds(1, 2);
    simon->setStyle(SimonSays::Classic);
    playRounds(3, 3);
    assert_true(simon->score() == 3 && simon->record() == 3);
    assert_string_equal(type("scores\n"), "solo steady: 2\nsolo own: 3\n");
    simon->newGame();
    playRounds(1, 1);
    assert_int_equal(simon->record(), 1);
}

// --- Commands

static int carriedOut;

SKETCH(a_sketch_has_eight_commands_of_one_word_even_on_a_locked_board)
{
    onBreadboard().lock();
    for (const char *word : {"a", "b", "c", "d", "e", "f", "g", "New"}) {
        assert_true(simon->addCommand(word, [] { carriedOut++; }));
    }
    assert_true(simon->addCommand("A", [] { carriedOut += 10; }));
    assert_false(simon->addCommand("h", [] {}));
    assertHas(errorOf(*simon), "a sketch can add 8 commands at most, in addCommand()");
    for (const char *word : {"", "a b", "a\n"}) {
        assert_false(simon->addCommand(word, [] {}));
        assertHas(errorOf(*simon), "a command is one word");
    }
    beginSteadyOn("");
    run(100);
    assert_string_equal(type("a\n new \n"), "");
    assert_int_equal(carriedOut, 11);
}

// --- Colours

static uint8_t litOfEight;
static uint8_t heldOfEight;
static unsigned hzOfEight;

TEST(every_count_of_colours_plays_with_a_pitch_for_each)
{
    static int colours;
    for (colours = 2; colours <= 8; colours++) {
        powerOn([] {
            static SimonSays game([](uint8_t lit) { litOfEight = lit; }, [] { return heldOfEight; },
                                  [](unsigned hz) { hzOfEight = hz; }, colours);
            simon = &game;
            litNow = [] { return litOfEight; };
            hold = [](int button) { heldOfEight = static_cast<uint8_t>(1 << button >> 1); };
            assert_int_equal(game.setTones(100, 200, 300, 400), colours <= 4);
            assert_true(game.setTones(100, 200, 300, 400, 500, 600, 700, 800));
            assert_true(game.setSequence(&"87654321"[8 - colours]));
            game.setStart(colours);
            assert_true(game.begin());
            for (int colour = 1; colour <= colours; colour++) {
                assert_int_equal(hzOfEight, 100 * colour);
                assert_int_equal(nextFlash(), colour);
                run(55);
            }
            playRounds(colours, colours);
            assert_int_equal(game.score(), colours);
        });
    }
}

SKETCH(no_leds_take_a_code_and_refuse_a_game)
{
    SimonSays game(SimonSays::NoLeds, {2, 3}, SimonSays::NoBuzzer);
    assert_false(game.begin());
    assertHas(errorOf(game), "NoLeds needs a code");
    static SimonSays code(SimonSays::NoLeds, {9, 10, 11, 12}, 13, SimonSays::ButtonsToGround);
    simon = &code;
    code.setCode("1,2,3,4");
    code.setWinPin(A5);
    assert_true(code.begin(Serial));
    run(100);
    pressEach("1234");
    assertHas(chip.printed, "LEDs: none\n");
    assert_true(chip.pins[A5].level && chip.pins[13].touched && !chip.pins[5].touched);
}
