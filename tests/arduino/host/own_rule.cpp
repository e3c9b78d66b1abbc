// A rule of the sketch's own.
#include "bench.h"

static int asked;

static void skipTwos()
{
    asked++;
    for (int number = 1; number <= simon->level(); number++) {
        if (simon->step(number) != 2) {
            simon->expect(simon->step(number));
        }
    }
}

static void beginWithRule(void (*rule)(), const char *sequence)
{
    onBreadboard().setStyle(SimonSays::Steady);
    simon->setSequence(sequence);
    assert_true(simon->setRule(rule));
    assert_true(simon->begin(Serial));
}

SKETCH(a_rule_is_asked_once_a_round_and_an_empty_round_is_cleared_once_shown)
{
    static int levelWhenCleared;
    static int starts;
    beginWithRule(skipTwos, "2,3,2,1");
    simon->onGameStart([] { starts++; });
    simon->onRoundCleared([] { levelWhenCleared = simon->level(); });
    run(700);
    assert_true(litNow() == 2 && simon->score() == 0 && !simon->isPlayersTurn());
    run(60);
    assert_true(litNow() == 0 && simon->score() == 1 && levelWhenCleared == 1);
    assert_string_equal(watch(2), "23");
    press(3);
    assert_string_equal(watch(3), "232");
    press(3);
    assert_string_equal(watch(4), "2321");
    assert_int_equal(simon->due(), 3);
    press(3);
    assert_int_equal(simon->due(), 1);
    press(1);
    assertHas(chip.printed, "Level cleared: 4\nYou win!\n");
    assert_true(asked == 4 && starts == 1);
}

SKETCH(a_press_that_the_rule_skips_loses_and_what_was_due_can_be_read)
{
    static int dueAtTheEnd;
    beginWithRule(skipTwos, "2,3");
    simon->onGameOver([] { dueAtTheEnd = simon->due(); });
    watch(1);
    watch(2);
    press(2);
    assertHas(chip.printed, "Game over at level: 2");
    assert_int_equal(dueAtTheEnd, 3);
    assert_true(simon->step(0) == 0 && simon->step(2) == 3 && simon->step(3) == 0);
}

SKETCH(the_rule_sees_what_the_callbacks_chose_and_they_can_ask_what_is_due)
{
    static int chosen;
    static int dueAtStart;
    beginWithRule([] { simon->expect(chosen); }, "1,1");
    simon->onGameStart([] {
        chosen = 4;
        dueAtStart = simon->due();
    });
    simon->onRoundCleared([] { chosen = 3; });
    watch(1);
    press(4);
    watch(2);
    press(3);
    assertHas(chip.printed, "You win!");
    assert_int_equal(dueAtStart, 4);
}

static void assertRefusalShowsAndNothingIsWon(const char *error)
{
    for (int ms = 0; ms < 3000; ms++) {
        hold(ms / 50 % 5);
        run(1);
        assert_true(ms < 5 || litNow() == 0x5 || litNow() == 0xA);
    }
    hold(0);
    assertHas(chip.printed, error);
    assertLacks(chip.printed, "cleared");
    assert_int_equal(simon->score(), 0);
}

TEST(a_colour_that_is_not_there_is_reported_and_wins_nothing)
{
    static long colour;
    for (long each : {0L, 5L, 9L, -1L, 257L, 65537L}) {
        colour = each;
        powerOn([] {
            beginWithRule([] { simon->expect(colour); }, "1");
            assertRefusalShowsAndNothingIsWon("colour that is not there: steps count from 1, and "
                                              "colours from 1 to 4, in expect()\n");
            assertHas(type("set game solo\n"), "game: solo");
            playRounds(1, 1);
            assertHas(chip.printed, "You win!");
        });
    }
}

SKETCH(an_answer_may_have_200_presses_and_no_more)
{
    static int presses = 201;
    beginWithRule(
        [] {
            for (int press = 0; press < presses; press++) {
                simon->expect(press % 3 + 1);
            }
        },
        "4");
    assertRefusalShowsAndNothingIsWon(
        "Error: the rule asks for more than 200 presses, in expect()");
    chip.printed[0] = '\0';
    simon->newGame();
    assertRefusalShowsAndNothingIsWon("more than 200"); // it is told again
    presses = 200;
    simon->newGame();
    run(20);
    watch(1);
    for (int count = 0; count < 200; count++) {
        assertLacks(chip.printed, "win");
        press(count % 3 + 1);
    }
    assertHas(chip.printed, "You win!");
}

SKETCH(only_a_rule_may_expect)
{
    assert_false(onBreadboard().expect(1));
    assertHas(errorOf(*simon), "only the function given to setRule() may expect a press");
}

TEST(a_rule_has_a_record_of_its_own)
{
    powerOn([] {
        beginWithRule(skipTwos, "1,3,4");
        playRounds(1, 2);
        simon->setRule(nullptr);
        assert_int_equal(simon->record(), 0);
        playRounds(1, 1);
        run(200);
    });
    powerOn([] {
        beginWithRule(skipTwos, "1,3,4");
        assert_int_equal(simon->record(), 2);
        assert_string_equal(type("scores\n") + strlen(chip.printed) - 27,
                            "solo steady: 1\nown rule: 2\n");
        assertHas(type("status\n"), "game: own\n");
        assertHas(type("clear scores\nscores\n"), "No scores yet");
    });
}

SKETCH(loop_may_repeat_a_rule_and_another_starts_a_new_game)
{
    beginWithRule(skipTwos, "1,3,4");
    loopOnce = [] {
        simon->setRule(skipTwos);
        simon->update();
    };
    playRounds(1, 2);
    assert_int_equal(simon->score(), 2);
    simon->setRule([] { simon->expect(2); });
    assert_int_equal(simon->score(), 0);
}

TEST(a_rule_opens_a_lock_but_never_with_no_press)
{
    static const char *steps;
    for (const char *each : {"2,2", "2,3"}) {
        steps = each;
        powerOn([] {
            onBreadboard().setWinPin(A5, 1000);
            beginWithRule(skipTwos, steps);
            watch(1);
            if (watch(2)[1] == '3') {
                press(3);
            }
            run(500);
            assertHas(chip.printed, "You win!");
            assert_int_equal(chip.pins[A5].wasDriven[HIGH], steps[2] == '3');
        });
    }
}

SKETCH(a_second_game_declares_its_rule_as_a_part)
{
    static SimonSays second({2, 3}, {A0, A1}, SimonSays::NoBuzzer);
    beginWithRule([] { simon->expect(4); }, "1");
    assert_false(second.setRule(skipTwos));
    assertHas(errorOf(second), "another game has that part");
    static SimonRule rule(second);
    assert_true(rule.setRule([] { rule.expect(2); }) && second.begin());
    loopOnce = [] {
        simon->update();
        second.update();
    };
    watch(1);
    assert_true(simon->due() == 4 && second.due() == 2);
}

SKETCH(a_locked_board_is_not_told_of_a_win_with_no_press)
{
    static bool won;
    onBreadboard().lock();
    simon->onWin([] { won = true; });
    beginWithRule(skipTwos, "2");
    run(1000);
    assertHas(chip.printed, "You win!");
    assert_false(won);
}

SKETCH(the_console_can_start_a_game_after_a_bad_rule)
{
    static int colour;
    beginWithRule([] { simon->expect(colour); }, "1");
    run(100);
    colour = 1;
    assert_string_equal(type("new\n"), "");
    playRounds(1, 1);
    assertHas(chip.printed, "You win!");
}

SKETCH(a_codes_steps_can_be_read_and_after_a_wrong_press_the_first_is_due)
{
    onBreadboard().setCode("3,1,4,2");
    simon->setStyle(SimonSays::Steady);
    simon->begin();
    assert_true(simon->step(3) == 4 && simon->step(5) == 0 && simon->due() == 3);
    press(3);
    assert_int_equal(simon->due(), 1);
    press(2);
    assert_int_equal(simon->due(), 3);
}
