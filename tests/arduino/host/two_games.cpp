// Two games in one sketch.
#include "bench.h"

#ifdef ARDUINO_ARCH_ESP32
static const Breadboard rightPanel = {{13, 14, 16, 17}, {21, 22, 2, 5}, 15};
#else
static const Breadboard rightPanel = {{2, 3, 13, 14}, {15, 16, 17, 18}, 19};
#endif
static Breadboard leftPanel;
static SimonSays *left;
static SimonSays *right;

// Both are steady, so that each waits for its player, and both draw 3, 4, 1, 2.
static void createBoth(const Breadboard &panel = rightPanel)
{
    leftPanel = breadboard;
    left = &onBreadboard();
    static SimonSays second(
        {panel.leds[0], panel.leds[1], panel.leds[2], panel.leds[3]},
        {panel.buttons[0], panel.buttons[1], panel.buttons[2], panel.buttons[3]}, panel.buzzer,
        SimonSays::ButtonsToGround);
    right = &second;
    for (SimonSays *game : {left, right}) {
        game->setStyle(SimonSays::Steady);
        game->setSeed(4);
    }
    loopOnce = [] {
        left->update();
        right->update();
    };
}

static void beginBoth()
{
    assert_true(left->begin());
    assert_true(right->begin());
    run(1000);
}

static void holdOn(const Breadboard &panel, int button)
{
    breadboard = panel;
    hold(button);
}

// The two players press at the same moments. A 0 is no press.
static void answerTogether(const char *onLeft, const char *onRight)
{
    for (; *onLeft; onLeft++, onRight++) {
        holdOn(leftPanel, *onLeft - '0');
        holdOn(rightPanel, *onRight - '0');
        run(60);
        holdOn(leftPanel, 0);
        holdOn(rightPanel, 0);
        run(240);
    }
    run(2500);
}

static void duel()
{
    createBoth();
    right->setGame(SimonSays::Reverse);
    beginBoth();
    answerTogether("3", "3");
    answerTogether("34", "43");
    answerTogether("000", "143");
    assert_int_equal(left->score(), 2);
    assert_int_equal(right->score(), 3);
    assert_true(left->isPlayersTurn() && right->isPlayersTurn());
    run(5000); // with flash, the last save waits until the players are taken to have gone
}

TEST(two_games_play_at_once_and_neither_loses_its_record)
{
    powerOn(duel);
#ifndef STAND_IN_UNKNOWN
    powerOn([] {
        createBoth();
        right->setGame(SimonSays::Reverse);
        beginBoth();
        assert_int_equal(left->record(), 2);
        assert_int_equal(right->record(), 3);
    });
#endif
}

SKETCH(two_games_of_one_kind_share_its_record)
{
    createBoth();
    beginBoth();
    answerTogether("3", "3");
    answerTogether("00", "34");
    answerTogether("1", "0");
    assert_int_equal(left->record(), 2);
    assert_int_equal(right->record(), 2);
}

SKETCH(the_newest_note_has_the_tone_and_then_hands_it_back)
{
    createBoth();
    left->setStyle(SimonSays::Relaxed); // whose tones last while a button is held
    assert_true(left->begin() && right->begin());
    run(3000);
    const unsigned &leftHz = chip.pins[leftPanel.buzzer].hz;
    const unsigned &rightHz = chip.pins[rightPanel.buzzer].hz;
    holdOn(leftPanel, 3);
    run(50);
    assert_int_equal(leftHz, 587);
    holdOn(rightPanel, 3);
    run(50);
    assert_int_equal(leftHz, 0);
    assert_int_equal(rightHz, 400);
    run(150);
    assert_int_equal(leftHz, 587);
    assert_int_equal(rightHz, 0);
}

SKETCH(two_games_may_share_a_buzzer)
{
    Breadboard panel = rightPanel;
    panel.buzzer = breadboard.buzzer;
    createBoth(panel);
    left->setStyle(SimonSays::Relaxed);
    assert_true(left->begin() && right->begin());
    run(3000);
    const unsigned &hz = chip.pins[panel.buzzer].hz;
    holdOn(leftPanel, 3);
    run(50);
    holdOn(rightPanel, 3);
    run(50);
    assert_int_equal(hz, 400);
    run(150);
    assert_int_equal(hz, 587);
}

SKETCH(the_end_of_a_note_that_was_cut_short_leaves_the_newer_one_on_a_shared_buzzer)
{
    Breadboard panel = rightPanel;
    panel.buzzer = breadboard.buzzer;
    createBoth(panel);
    beginBoth();
    holdOn(leftPanel, 3);
    run(100);
    holdOn(rightPanel, 1);
    run(100); // each lasts 150 ms
    assert_int_equal(chip.pins[panel.buzzer].hz, 200);
    run(60);
    assert_int_equal(chip.pins[panel.buzzer].hz, 0);
}

SKETCH(a_pin_of_another_game_is_refused_and_left_to_that_game)
{
    Breadboard panel = rightPanel;
    panel.leds[0] = breadboard.buttons[2];
    createBoth(panel);
    assert_true(left->begin());
    assert_false(right->begin());
    assertHas(errorOf(*right), " is used twice");
    playRounds(1, 2);
    assert_int_equal(left->score(), 2);
    assert_false(chip.pins[panel.leds[0]].wasDriven[0] || chip.pins[panel.leds[0]].wasDriven[1]);
}

SKETCH(a_game_that_would_drive_anothers_lock_ends_too)
{
    createBoth();
    const Pin &lock = chip.pins[leftPanel.leds[2]];
    right->setWinPin(leftPanel.leds[2]);
    assert_true(left->begin());
    assert_false(right->begin());
    run(2000);
    assert_false(lock.wasDriven[HIGH]);
    assertHas(errorOf(*right), " is used twice");
    assert_false(left->begin());
}

SKETCH(a_callback_does_not_hold_up_the_other_games_turn_with_a_save)
{
    static uint64_t longest;
    createBoth();
    left->onRoundCleared([] {});
    beginBoth();
    loopOnce = [] {
        uint64_t before = chip.us;
        left->update();
        longest = chip.us - before > longest ? chip.us - before : longest;
        right->update();
    };
    answerTogether("3", "0");
    assert_int_equal(left->score(), 1);
    assert_in_range(longest, 0, 2000);
}

SKETCH(the_console_is_the_first_games_and_the_second_plays_without)
{
    createBoth();
    assert_true(left->begin(Serial));
    assert_true(right->begin(Serial));
    assert_string_equal(errorOf(*right), "Error: another game has that part\n");
    run(1000);
    answerTogether("0", "3");
    assertLacks(chip.printed, "Level cleared");
    answerTogether("3", "0");
    assertHas(chip.printed, "Level cleared: 1");
    type("new\n");
    assert_int_equal(left->score(), 0);
    assert_int_equal(right->score(), 1);
}

#ifndef STAND_IN_UNKNOWN
TEST(stored_settings_are_the_first_games_alone)
{
    powerOn([] {
        createBoth();
        left->begin(Serial);
        type("set length 1\nnew\n");
    });
    powerOn([] {
        static int wins;
        createBoth();
        left->onWin([] { wins += 1; });
        right->onWin([] { wins += 10; });
        beginBoth();
        answerTogether("3", "3");
        assert_int_equal(wins, 1);
    });
}
#endif
