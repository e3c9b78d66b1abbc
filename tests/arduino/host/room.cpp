// A room's stages, tries and master, by the class's calls and by its consoles.
#include "bench.h"

static char told[100];

static void tellOf(const char *what, int number)
{
    snprintf(told + strlen(told), sizeof told - strlen(told), "%s%d ", what, number);
}

static void prepareRoom(const char *code, long ms = 0)
{
    onBreadboard().setStyle(SimonSays::Steady);
    assert_true(simon->setCode(code) && simon->setWinPin(A5, ms, SimonSays::WinActiveHigh));
    simon->onStageCleared([](int stage) { tellOf("stage", stage); });
    simon->onWin([](int) { tellOf("win", chip.pins[A5].level); });
}

SKETCH(each_stage_calls_back_and_only_the_last_opens)
{
    prepareRoom("1,1,3 / 2413 / 44321");
    assert_true(simon->begin());
    pressEach("1132414");
    run(2000);
    pressEach("2413");
    assert_false(chip.pins[A5].wasDriven[HIGH]);
    assert_int_equal(simon->step(8), 4);
    pressEach("44321");
    assert_string_equal(told, "stage1 stage2 stage3 win1 ");
}

SKETCH(bad_stages_are_refused)
{
    onBreadboard();
    for (const char *code : {"/1", "1/", "1//2", "1/2/3/4/1", "1/5", "/"}) {
        assert_false(simon->setCode(code));
    }
    assert_false(simon->setSequence("1/2"));
    assert_false(simon->begin());
}

SKETCH(a_remembered_lock_is_open_before_a_slow_callback)
{
    prepareRoom("12");
    simon->allowMaster();
    simon->begin();
    pressEach("12");
    assert_string_equal(told, "win1 ");
}

SKETCH(a_masters_call_is_refused_before_begin)
{
    prepareRoom("31/42", 1000);
    assert_false(simon->solve());
    assertHas(errorOf(*simon), "the prop has not begun, in solve()");
}

SKETCH(hint_solve_and_restart_act_at_once)
{
    prepareRoom("312/42", 1000);
    simon->allowMaster();
    assert_true(simon->begin());
    pressEach("34");
    delay(2000);
    assert_true(simon->hint());
    assert_string_equal(watch(3), "333");
    pressEach("31");
    simon->hint();
    assert_int_equal(nextFlash(), 2);

    assert_true(simon->solve());
    assert_true(chip.pins[A5].level && simon->isSolved());
    assert_false(simon->solve() || simon->hint());
    assertHas(errorOf(*simon), "it is open already, in solve()");
    run(1010);
    assert_true(!chip.pins[A5].level && simon->isSolved());
    run(3000);
    pressEach("31242");
    assert_string_equal(told, "win0 "); // a timed pulse follows the callback
    assert_true(simon->solve() && chip.pins[A5].level);

    assert_true(simon->restart());
    assert_true(!chip.pins[A5].level && !simon->isSolved() && simon->stage() == 1);
}

SKETCH(a_master_can_hint_and_solve_a_game)
{
    onBreadboard().setStyle(SimonSays::Classic);
    simon->setSequence("24");
    simon->allowMaster();
    simon->begin();
    watch(1);
    run(2900);
    assert_true(simon->hint());
    assert_string_equal(watch(3), "222");
    press(2);
    assert_int_equal(simon->score(), 1);
    assert_true(simon->solve() && simon->isSolved());
    run(3000);
    assertDarkAndSilent(5000);
}

SKETCH(a_rolling_code_opens_after_any_stray_presses)
{
    prepareRoom("1121");
    simon->setCodeEntry(SimonSays::Rolling);
    simon->begin();
    pressEach("34211112");
    assert_true(simon->due() == 1 && !chip.pins[A5].level);
    press(1);
    assert_true(chip.pins[A5].level);
}

TEST(a_wait_starts_again_in_full_after_a_power_cut)
{
    static const auto beginWithTries = [] {
        prepareRoom("12");
        simon->setTries(1, 10);
        simon->begin();
    };
    powerOn([] {
        beginWithTries();
        pressEach("11");
        run(8000);
        assert_in_range(simon->secondsToWait(), 3, 4);
    });
    powerOn([] {
        beginWithTries();
        run(9000);
        pressEach("12");
        assert_false(chip.pins[A5].level);
        run(1000);
        pressEach("12");
        assert_true(chip.pins[A5].level);
    });
}

SKETCH(bad_tries_keep_a_prop_from_starting)
{
    onBreadboard().setCode("12");
    assert_false(simon->setTries(101) || simon->setTries(3, 0) || simon->setTries(3, 3601));
    assert_false(simon->begin());
    assertHas(errorOf(*simon),
              "tries are 1 to 100, and a wait is 1 to 3600 seconds, in setTries()");
}

TEST(records_in_own_storage_leave_the_boards_alone)
{
    powerOn([] {
        prepareRoom("12");
        simon->setStorage([](uint8_t *) { return true; }, [](const uint8_t *) { return true; });
        simon->allowMaster();
        simon->begin();
        pressEach("12");
        assert_true(chip.pins[A5].level);
    });
    assert_int_equal(memory->writes, 0);
}

SKETCH(the_masters_console_runs_the_room)
{
    prepareRoom("12/34");
    assert_true(simon->beginMaster(Serial));
    run(200);
    assertHas(
        type("follow\n"),
        "Room: armed 1, solved 0, open 0, stage 1/2, presses 0/2, right 0, tries 0/0, wait 0\n");
    pressEach("12");
    assertHas(chip.printed, "Press: 2\nStage cleared: 1\n");
    assertHas(type("SET CODE 4 4/1\n"), "code: 44/1\n");
    assertHas(type("solve\n"), "Solved\n");
    assert_true(chip.pins[A5].level);
    assertHas(type("restart\n"), "Restarted\n");
    assert_false(chip.pins[A5].level);
    assert_string_equal(type("set length 1\ncheck\n"),
                        "Error: this board is locked\nError: this sketch has no check\n");
}

SKETCH(a_locked_console_has_the_check_and_no_master)
{
    prepareRoom("12");
    assert_true(simon->beginLocked(Serial));
    run(200);
    assertHas(type("solve\n"), "Error: unknown command");
    assert_string_equal(type("new\n"), "Error: this board is locked\n");
    assertLacks(type("status\nfollow\n"), "Room");
    assertHas(type("check\n"), "Wiring check");
}

SKETCH(solve_gives_another_pulse_after_one_that_ended_in_a_delay)
{
    onBreadboard().setCode("12");
    simon->setWinPin(A5, 1000, HIGH);
    simon->allowMaster();
    simon->begin();
    simon->solve();
    delay(2000);
    assert_false(chip.pins[A5].level);
    assert_true(simon->solve() && chip.pins[A5].level);
}
