// Stopping and starting, what a sketch can ask, and its callbacks.
#include "bench.h"

static char heard[400];

static void note(const char *event, int value)
{
    snprintf(heard + strlen(heard), sizeof heard - strlen(heard), "%s%d ", event, value);
}

static void listenToAll()
{
    simon->onGameStart([](int level) { note("start", level); });
    simon->onPress([](int button) { note("press", button); });
    simon->onRoundCleared([](int score) { note("cleared", score); });
    simon->onGameOver([](int score) { note("over", score); });
    simon->onWin([](int score) { note("win", score); });
    simon->onRecord([](int score) { note("record", score); });
    simon->onSignalEnd([](int score) { note("end", score); });
}

// Steady has no greeting, and restarts.
static void beginSteady(const char *sequence)
{
    onBreadboard().setStyle(SimonSays::Steady);
    simon->setSequence(sequence);
    assert_true(simon->begin(Serial));
}

SKETCH(each_event_comes_once_and_in_order)
{
    beginSteady("3,1");
    listenToAll();
    playRounds(1, 1);
    loseAt(2);
    assert_string_equal(heard, "start1 press3 cleared1 press1 over1 record1 ");
    heard[0] = '\0';
    run(2700); // the failure signal, and the celebration
    assert_string_equal(heard, "end1 start1 ");
    playRounds(1, 2);
    run(3000);
    assert_string_equal(heard, "end1 start1 press3 cleared1 press3 press1 cleared2 win2 record2 "
                               "end2 start1 ");
}

SKETCH(a_game_starts_with_each_command_or_call_but_not_in_mid_knockout)
{
    beginSteady("");
    simon->onGameStart([](int level) { note("start", level); });
    run(10);
    type("new\n");
    simon->setStart(3);
    run(10);
    simon->setGame(SimonSays::Knockout);
    loseAt(1);
    run(3000);
    assertHas(chip.printed, "Out: ");
    assert_string_equal(heard, "start1 start1 start3 start1 ");
}

SKETCH(two_buttons_at_once_are_both_heard)
{
    beginSteady("");
    simon->onPress([](int button) { note("press", button); });
    hold(0);
    press(1);
    chip.pins[10].grounded = chip.pins[12].grounded = true;
    run(100);
    assert_string_equal(heard, "press1 press2 press4 ");
}

SKETCH(a_callback_may_take_any_kind_of_number_or_none)
{
    beginSteady("3");
    simon->onPress([](long button) { note("press", static_cast<int>(button)); });
    simon->onRoundCleared([](float score) { note("cleared", static_cast<int>(score)); });
    simon->onWin([] { note("win", 0); });
    simon->onRecord([](byte score) { return note("record", score), true; });
    playRounds(1, 1);
    assert_string_equal(heard, "press3 cleared1 win0 record1 ");
}

SKETCH(level_and_turn_follow_the_game)
{
    assert_int_equal(onBreadboard().level(), 0);
    assert_false(simon->isPlayersTurn());
    simon->setStyle(SimonSays::Classic);
    simon->begin();
    playRounds(1, 1);
    run(10);
    assert_int_equal(simon->level(), 2);
    assert_false(simon->isPlayersTurn());
    watch(2);
    assert_true(simon->isPlayersTurn());
    run(3100);
    assert_false(simon->isPlayersTurn());
    assert_int_equal(simon->level(), 2);
    run(4000);
    assert_int_equal(simon->level(), 0);
}

SKETCH(stop_is_dark_and_silent_at_once_and_until_new_game)
{
    beginSteady("2,2");
    run(550);
    assert_true(litNow() && pitch());
    simon->stop();
    assertDarkAndSilent(100);
    hold(1);
    chip.pins[12].grounded = true; // the menu's chord
    assertDarkAndSilent(1500);
    hold(0);
    simon->setStyle(SimonSays::Arcade);
    assert_string_equal(type("new\n"), "Error: not while it is stopped\n");
    type("set game reverse\n");
    assertDarkAndSilent(40000);
    assert_false(simon->isPlayersTurn());
    simon->newGame();
    playRounds(1, 1);
    assert_int_equal(simon->score(), 1);
}

SKETCH(stop_before_begin_starts_dark_and_a_press_is_still_heard)
{
    onBreadboard().stop();
    simon->onPress([](int) { simon->newGame(); });
    assert_true(simon->begin());
    assertDarkAndSilent(3000);
    simon->onPress([](int) {
        simon->onPress(nullptr);
        simon->newGame();
    });
    press(2);
    playRounds(1, 2);
    assert_int_equal(simon->score(), 2);
}

SKETCH(new_game_undoes_a_stop_before_begin_too)
{
    onBreadboard().stop();
    simon->newGame();
    simon->begin();
    watchGreeting();
}

TEST(stop_saves_the_record_and_keeps_the_score)
{
    powerOn([] {
        beginSteady("2,2");
        watch(1);
        hold(2);
        while (simon->score() == 0) {
            run(1);
        }
        simon->stop();
        assert_int_equal(simon->score(), 1);
    });
    powerOn([] {
        beginSteady("2,2");
        assert_int_equal(simon->record(), 1);
    });
}

SKETCH(stop_at_the_end_of_the_signal_takes_the_place_of_the_restart)
{
    beginSteady("3,1");
    listenToAll();
    simon->onSignalEnd([](int) { simon->stop(); });
    loseAt(1);
    run(1600);
    assertDarkAndSilent(3000);
    assert_string_equal(heard, "start1 press1 over0 ");
}

SKETCH(a_new_game_takes_the_place_of_the_signal_and_its_end)
{
    beginSteady("3,1");
    listenToAll();
    simon->onGameOver([](int) { simon->newGame(); });
    loseAt(1);
    assert_string_equal(watch(1), "3");
    run(3000);
    assert_string_equal(heard, "start1 press1 start1 ");
}

SKETCH(with_no_restart_a_game_waits_for_a_press)
{
    beginSteady("3,1");
    simon->setAutoRestart(false);
    loseAt(1);
    run(2000);
    assertHas(chip.printed, "Press any button to play\n");
    assert_int_equal(simon->level(), 0);
    press(4);
    simon->setAutoRestart(true);
    loseAt(1);
    run(1700);
    assert_int_equal(simon->level(), 1);
}

// --- Callbacks that wait

SKETCH(a_callback_has_silence_and_its_own_tone_is_heard)
{
    beginSteady("3");
    simon->onWin([](int) {
        assert_int_equal(pitch(), 0);
        tone(2, 880);
        assert_int_equal(chip.pins[2].hz, 880);
        delay(5000);
        noTone(2);
        note("waited", 1);
    });
    playRounds(1, 1);
    assert_string_equal(heard, "waited1 ");
    assert_int_equal(nextFlash(), 3); // the win's signal follows
}

SKETCH(drawing_for_250_ms_between_rounds_loses_no_press)
{
    beginSteady("3,3,1,2");
    simon->onGameStart([](int) { delay(250); });
    simon->onRoundCleared([](int) { delay(250); });
    playRounds(1, 4);
    assertHas(chip.printed, "You win!");
}

SKETCH(a_quick_callback_does_not_take_the_tone_of_a_press)
{
    beginSteady("3,1");
    simon->onRoundCleared([](int) {});
    simon->onPress([](int) {});
    watch(1);
    hold(3);
    run(120);
    assert_int_equal(pitch(), 400);
}

SKETCH(a_callback_that_stops_the_game_keeps_its_tone_on_the_buzzer)
{
    beginSteady("3");
    simon->onWin([](int) {
        simon->stop();
        tone(4, 1000);
    });
    playRounds(1, 1);
    run(500);
    assert_int_equal(pitch(), 1000);
}

TEST(a_game_goes_on_whole_after_5_s_in_any_callback)
{
    static void (SimonSays::*listen)(SimonSays::Callback);
    for (auto each : {&SimonSays::onGameStart, &SimonSays::onPress, &SimonSays::onRoundCleared,
                      &SimonSays::onGameOver, &SimonSays::onRecord, &SimonSays::onSignalEnd}) {
        listen = each;
        powerOn([] {
            beginSteady("3,1,2");
            type("clear scores\n");
            (simon->*listen)([](int) {
                assert_int_equal(pitch(), 0);
                delay(5000);
                note("waited", 1);
            });
            simon->newGame();
            playRounds(1, 2);
            assert_int_equal(simon->record(), 2);
            loseAt(3);
            while (simon->level() != 1) {
                run(1);
            }
            assert_string_equal(watch(1), "3");
            assertHas(heard, "waited");
        });
    }
}

SKETCH(a_callback_may_call_update_while_it_waits)
{
    beginSteady("3");
    listenToAll();
    simon->onWin([](int) {
        hold(0);
        run(2900);
    });
    playRounds(1, 1);
    assert_string_equal(heard, "start1 press3 cleared1 end1 start1 record1 ");
}

// --- Settings that loop() repeats

static void (*settings)();

static void playUnder(void (*repeated)(), int rounds)
{
    settings = repeated;
    loopOnce = [] {
        simon->update();
        settings();
    };
    onBreadboard().begin();
    simon->newGame(); // which ends the greeting
    run(5);
    playRounds(1, rounds);
    assert_int_equal(simon->score(), rounds);
}

SKETCH(loop_may_repeat_a_style_and_its_tones)
{
    playUnder(
        [] {
            simon->setStyle(SimonSays::Classic);
            simon->setTones(440, 554, 659, 880);
        },
        3);
}

SKETCH(loop_may_repeat_two_paces)
{
    playUnder(
        [] {
            simon->setPace(500, 150);
            simon->setPace(300, 100, 3);
        },
        3);
}

SKETCH(loop_may_repeat_any_calls_that_end_alike)
{
    playUnder(
        [] {
            simon->setLength(1);
            simon->setLength(9);
            simon->setCode("12");
            simon->setSequence("4321");
            simon->lock();
        },
        3);
}

SKETCH(a_change_shows_in_the_score_and_the_record_at_once)
{
    beginSteady("3,1,2");
    playRounds(1, 2);
    simon->setStyle(SimonSays::Steady);
    assert_int_equal(simon->score(), 2);
    simon->setPause(100);
    assert_int_equal(simon->score(), 2);
    assert_int_equal(simon->record(), 0);
    simon->setStyle(SimonSays::Steady);
    assert_int_equal(simon->record(), 2);
    simon->setStart(2);
    assert_int_equal(simon->score(), 0);
}

SKETCH(an_object_that_has_not_begun_changes_nothing)
{
    SimonSays other(SimonSays::WiringD4);
    onBreadboard().setLength(2);
    simon->setTones(100, 200, 300, 400);
    simon->onWin([](int score) { note("win", score); });
    other.setLength(1);
    other.setTones(500, 600, 700, 800);
    other.onWin([](int score) { note("other", score); });
    simon->begin();
    other.stop();
    run(100);
    assert_int_equal(pitch(), 100);
    watchGreeting();
    playRounds(1, 1);
    other.newGame();
    playRounds(2, 2);
    assert_string_equal(heard, "win2 ");
}

SKETCH(a_code_for_an_object_that_never_begins_leaves_the_game_alone)
{
    onBreadboard().begin();
    SimonSays other(SimonSays::WiringD4);
    assert_true(other.setCode("123"));
    other.lock();
    watchGreeting();
    playRounds(1, 3);
    assert_int_equal(simon->score(), 3);
}

SKETCH(one_style_of_the_sketchs_in_place_of_another_goes_on_with_the_game)
{
    onBreadboard().setFailureTone(100);
    simon->begin();
    watchGreeting();
    playRounds(1, 1);
    simon->setFailureTone(200);
    run(1);
    assert_int_equal(simon->score(), 1);
    loseAt(2);
    assert_int_equal(pitch(), 200);
}

SKETCH(the_first_refusal_is_told_by_name_and_then_the_next)
{
    assert_false(onBreadboard().setLength(0));
    assert_false(simon->setPause(1));
    assert_false(simon->setSeed(-1));
    assert_string_equal(errorOf(*simon), "Error: a length is 1 to 100, in setLength()\n");
    assert_true(simon->begin());
    assert_false(simon->setFailureTone(1));
    assert_false(simon->setLength(0));
    assert_string_equal(errorOf(*simon), "Error: a tone is 31 to 8000 Hz, in setFailureTone()\n");
}

SKETCH(the_console_tells_the_first_refusal_too)
{
    onBreadboard().setPause(1);
    simon->setLength(0);
    simon->begin(Serial);
    run(300);
    assertHas(chip.printed, "Error: a flash, gap or pause is 10 to 2550 ms, in setPause()\n");
    assertLacks(chip.printed, "setLength");
}
