// A week in the life of a real image on the virtual Uno: games by random hands, and long rests.
// It goes by lights and tones alone, so that it serves the battery image too.
#include "../unit/support/styles.h"
#include "robot.h"
#include "support/campaign.h"
#include <math.h>

enum { RAM = 2048 };

static struct uno *uno;
static struct robot robot;
static const struct style *style;
static struct tally {
    unsigned games, rounds, wrong_presses, time_outs, long_turns;
} tally;

static void press_for(unsigned buttons, uno_time hold)
{
    for (int button = 1; button <= USUAL_COLOURS; button++) {
        if (buttons >> (button - 1) & 1) {
            uno_press_at(uno, uno_now(uno), button, hold);
        }
    }
    uno_run(uno, hold + UNO_MS(100));
}

static void choose(unsigned page, unsigned value)
{
    press_for(1 << 0 | 1 << 3, UNO_MS(1100));
    press_for(1U << page, UNO_MS(80));
    press_for(1U << value, UNO_MS(80));
}

static void begin_game(void)
{
    unsigned game = roll(ROBOT_SOLO, ROBOT_KNOCKOUT);
    unsigned which = roll(0, STYLES - 1);
    choose(0, game);
    choose(1, which);
    style = &styles[which];
    robot = robot_new(uno, game);
    tally.games++;
}

// From 20 presses a second to one, with bounce, overlap, and answers during the last flash.
static void change_hands(void)
{
    unsigned period = one_in(2) ? roll(50, 150) : roll(150, 1000);
    robot.period = UNO_MS(period);
    robot.hold = UNO_MS(one_in(5) ? period + period / 4 : roll(25, period - 25));
    robot.eager = one_in(3);
    robot.reaction = UNO_US(roll(2000, one_in(2) ? 300000 : 2500000));
    uno_set_bounce(uno, UNO_US(roll(0, 10000)), UNO_US(roll(0, 10000)));
}

static void add_distractions(void)
{
    uno_spike_at(uno, uno_now(uno) + UNO_US(roll(0, 2000000)), (int)roll(1, USUAL_COLOURS),
                 UNO_US(roll(1, 100)));
    if (one_in(4)) {
        uno_serial_type(uno, one_in(2) ? "help\nstatus\n" : "scores\nset nothing\n");
    }
}

static void watch(void)
{
    if (!robot_watch(&robot)) {
        fail_msg("game %u, at %.0f ms: %s", tally.games, UNO_TO_MS(uno_now(uno)), robot.problem);
    }
}

static void play_round(void)
{
    change_hands();
    watch();
    if (style->limit == 0 && one_in(200)) {
        uno_run(uno, UNO_S(roll(60, 5000)));
        tally.long_turns++;
    }
    add_distractions();
    robot_answer(&robot);
    uno_run(uno, UNO_MS(25)); // in add, the next hand may begin on the button just let go
    tally.rounds++;
}

// The signal's time shows that the game was still going, and that this is what ended it.
static void expect_failure_at(uno_time time)
{
    uno_run_to(uno, time + UNO_MS(150));
    const struct uno_event *tone = uno_event(uno, UNO_TONES, uno_count(uno, UNO_TONES) - 1);
    if (fabs(UNO_TO_MS(tone->start - time)) > 2 || fabs(tone->hz / style->failure_hz - 1) > 0.01) {
        fail_msg(
            "game %u: the failure signal was due at %.1f ms; the last tone was %.0f Hz at %.1f",
            tally.games, UNO_TO_MS(time), tone->hz, UNO_TO_MS(tone->start));
    }
}

static bool is_dark(struct uno *board, __attribute__((unused)) void *context)
{
    return uno_leds(board) == 0;
}

static void lose(void)
{
    robot.hold = UNO_MS(25);
    robot.eager = false;
    watch();
    // In add, time runs from a release that may overlap others; the other games show the sequence.
    if (style->limit && robot.game != ROBOT_ADD && one_in(3)) {
        expect_failure_at(uno_now(uno) + UNO_MS(style->limit));
        tally.time_outs++;
        return;
    }
    uno_run(uno, UNO_MS(400));
    int step = (int)roll(0, (unsigned)robot.length - 1);
    for (int right = 0; right < step; right++) {
        robot_press(&robot, robot_due(&robot, right));
    }
    int wrong = (robot_due(&robot, step) + (int)roll(0, 2)) % USUAL_COLOURS + 1;
    robot_press(&robot, wrong);
    assert_int_equal(uno_leds(uno), 1U << (wrong - 1));
    assert_true(uno_run_until(uno, is_dark, NULL, UNO_MS(400)));
    expect_failure_at(uno_now(uno) + UNO_MS(100));
    tally.wrong_presses++;
}

static void rest(void)
{
    if (!one_in(8)) {
        uno_run(uno, UNO_MS(roll(0, 40000)));
        return;
    }
    uno_run(uno, UNO_S(90));
    uno_time awake = uno_stats(uno).awake;
    uno_run(uno, UNO_MS(roll(0, whole() ? 7200000 : 600000)));
    assert_int_equal(uno_stats(uno).awake, awake);
    assert_int_equal(uno_leds(uno), 0);
}

TEST(no_right_game_is_lost_and_no_wrong_one_passes)
{
    const char *image = getenv("SOAK_IMAGE");
    struct wiring wiring;
    assert_non_null(image);
    assert_true(wiring_find("d5", &wiring));
    uno = uno_open(image, &wiring);
    if (!uno) {
        fail_msg("%s", uno_error());
    }
    srand48(1);
    uno_run(uno, UNO_S(1));
    while (uno_now(uno) < UNO_S(3600) * (whole() ? 7 * 24 : 1)) {
        begin_game();
        for (unsigned rounds = one_in(20) ? roll(10, 30) : roll(0, 8); rounds > 0; rounds--) {
            play_round();
        }
        lose();
        rest();
        if (uno_fault(uno)) {
            fail_msg("%s", uno_fault(uno));
        }
    }
    struct uno_stats stats = uno_stats(uno);
    unsigned spare = RAM - stats.static_ram - stats.deepest_stack;
    print_message(
        "%s, %.0f hours: %u games and %u right rounds, none lost (%u after a long wait);\n"
        "  %u wrong presses and %u time-outs, none passed; stack %u B, %u B from the data\n",
        image, UNO_TO_MS(uno_now(uno)) / 3600000, tally.games, tally.rounds, tally.long_turns,
        tally.wrong_presses, tally.time_outs, stats.deepest_stack, spare);
    assert_in_range(spare, RAM - 1152, RAM); // the limit in mk/bench.mk
    uno_close(uno);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_right_game_is_lost_and_no_wrong_one_passes),
    };
    return cmocka_run_group_tests_name("week", tests, NULL, NULL);
}
