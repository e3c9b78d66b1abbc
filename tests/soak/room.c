// A day in an escape room, on a locked image: groups that win, lose, mash, lean and walk away.
// It counts a win only where it has played one itself. mk/soak.mk has the images' options.
#include "robot.h"
#include "support/campaign.h"
#include <stdio.h>

enum { WIN_PIN = PIN_A5, ARM_PIN = PIN_A4, WIN_MS = 8000, START = 6, LENGTH = 8 };

#define SAVING                                                                                     \
    UNO_MS(200) // from a winning press until the lock opens: a record's save, and the win's

static const int code[LENGTH] = {1, 1, 3, 4, 2, 4, 3, 2};

static const struct room {
    const char *image;
    bool has_code;
    enum buttons_to buttons_to;
} rooms[] = {
    {"room-game", false, BUTTONS_TO_GND},
    {"room-code", true, BUTTONS_TO_5V},
    {"room-code-battery", true, BUTTONS_TO_GND},
};

static const struct room *room;
static struct uno *uno;
static struct robot robot;
static uno_time won_at; // in this visit, or UNO_NEVER
static uno_time cut_at; // when a reset, a power cut or disarming first came after that
static struct tally {
    unsigned groups, wins, upsets;
    uno_time longest;
} tally;

static void pass(unsigned least_ms, unsigned most_ms)
{
    uno_run(uno, UNO_MS(roll(least_ms, most_ms)));
}

static void set_switch(bool closed)
{
    uno_tie(uno, ARM_PIN, closed ? UNO_TIED_TO_GND : UNO_UNTIED);
}

static void flip_switch(bool closed)
{
    for (unsigned bounces = roll(0, 6); bounces > 0; bounces--) {
        set_switch(closed);
        uno_run(uno, UNO_US(roll(1, 3000)));
        set_switch(!closed);
        uno_run(uno, UNO_US(roll(1, 3000)));
    }
    set_switch(closed);
}

static void add_noise(void)
{
    uno_spike_at(uno, uno_now(uno) + UNO_US(roll(0, 400000)), (int)roll(1, USUAL_COLOURS),
                 UNO_US(roll(1, 100)));
    if (one_in(4)) {
        set_switch(false);
        uno_run(uno, UNO_US(roll(1, 20000)));
        set_switch(true);
    }
}

static void upset(void)
{
    cut_at = cut_at < uno_now(uno) ? cut_at : uno_now(uno);
    tally.upsets++;
    if (one_in(3)) {
        uno_reset(uno);
    } else if (one_in(2)) {
        uno_power_off(uno, (uint8_t)roll(0, 255));
        pass(1, 5000);
        uno_power_on(uno);
    } else {
        flip_switch(false);
        uno_run(uno, UNO_MS(70));
        assert_int_equal(uno_drive(uno, WIN_PIN), UNO_LOW);
        size_t lights = uno_count(uno, UNO_LIGHTS);
        for (int step = 0; step < LENGTH; step++) {
            uno_press_at(uno, uno_now(uno), code[step], UNO_MS(50));
            pass(100, 600);
        }
        assert_int_equal(uno_count(uno, UNO_LIGHTS), lights);
        flip_switch(true);
    }
}

// --- What groups do

static void begin_playing(void)
{
    robot = robot_new(uno, ROBOT_SOLO);
    robot.start = START;
    robot.period = UNO_MS(roll(120, 1500));
    robot.hold = UNO_MS(roll(40, 90));
    if (!room->has_code) {
        robot_press(&robot, (int)roll(1, USUAL_COLOURS));
        robot_new_game(&robot);
    }
}

static void play_rounds(int rounds, enum robot_ending ending)
{
    add_noise();
    if (!robot_play(&robot, rounds, ending)) {
        fail_msg("group %u: %s", tally.groups, robot.problem);
    }
}

static void enter_code(int steps, int wrong_step)
{
    for (int step = 0; step < steps; step++) {
        add_noise();
        robot_press(&robot, (code[step] - 1 + (step == wrong_step)) % USUAL_COLOURS + 1);
    }
}

static void mash(void)
{
    for (unsigned presses = roll(10, 200); presses > 0; presses--) {
        uno_press_at(uno, uno_now(uno), (int)roll(1, USUAL_COLOURS), UNO_MS(roll(5, 400)));
        pass(5, 300);
        if (one_in(150)) {
            upset();
        }
    }
}

static void win(void)
{
    begin_playing();
    if (room->has_code) {
        enter_code(LENGTH, -1);
    } else {
        play_rounds(LENGTH - START + 1, ROBOT_STOPS);
    }
    won_at = robot.last_press;
    cut_at = UNO_NEVER;
    tally.wins++;
    if (one_in(3)) {
        mash();
    }
}

static void lose(void)
{
    begin_playing();
    if (room->has_code) {
        enter_code(LENGTH, (int)roll(0, LENGTH - 1));
    } else {
        play_rounds((int)roll(0, LENGTH - START), ROBOT_ERRS);
    }
}

static void walk_away(void)
{
    begin_playing();
    if (room->has_code) {
        enter_code((int)roll(1, LENGTH - 1), -1);
    } else {
        play_rounds((int)roll(0, LENGTH - START), ROBOT_TIMES_OUT);
    }
}

static void lean(void)
{
    uno_time hold = UNO_MS(roll(500, 40000));
    for (int button = 1; button <= USUAL_COLOURS; button++) {
        if (!one_in(3)) {
            uno_press_at(uno, uno_now(uno), button, hold + UNO_MS(roll(0, 2000)));
        }
    }
    uno_time slip = uno_now(uno) + UNO_MS(roll(0, 20000));
    if (one_in(2)) {
        pass(0, 400);
        upset();
    }
    if (slip > uno_now(uno) && slip < uno_now(uno) + hold) {
        int button = (int)roll(1, USUAL_COLOURS);
        uno_button_at(uno, slip, button, false);
        uno_press_at(uno, slip + UNO_MS(100), button, UNO_S(1));
    }
    uno_run(uno, hold + UNO_S(2));
}

// --- What the lock did

static void check_pulse(const struct uno_event *pulse)
{
    uno_time length = pulse->end - pulse->start;
    assert_in_range(pulse->start - won_at, 0, SAVING);
    assert_in_range(length, 1, UNO_MS(WIN_MS));
    if (cut_at > pulse->start + UNO_MS(WIN_MS)) {
        assert_in_range(length, UNO_MS(WIN_MS - 2), UNO_MS(WIN_MS));
    }
    tally.longest = length > tally.longest ? length : tally.longest;
}

static void check_lock(uno_time since)
{
    unsigned pulses = 0;
    const struct uno_event *event;
    for (size_t i = uno_first_since(uno, UNO_DRIVES, since);
         (event = uno_event(uno, UNO_DRIVES, i)); i++) {
        if (event->pin == WIN_PIN && event->drive != UNO_LOW && event->drive != UNO_RELEASED) {
            pulses++;
            check_pulse(event);
        }
    }
    bool has_won = won_at != UNO_NEVER;
    bool may_be_unsaved = has_won && cut_at < won_at + SAVING;
    if (pulses > has_won || (pulses < has_won && !may_be_unsaved)) {
        fail_msg("group %u, at %.0f s: the lock opened %u times", tally.groups,
                 UNO_TO_MS(since) / 1000, pulses);
    }
}

static void receive_group(void)
{
    static void (*const habits[])(void) = {win, win, lose, walk_away, mash, lean};
    uno_time since = uno_now(uno);
    won_at = UNO_NEVER;
    tally.groups++;
    uno_set_bounce(uno, UNO_US(roll(0, 10000)), UNO_US(roll(0, 10000)));
    habits[roll(0, sizeof habits / sizeof *habits - 1)]();
    if (one_in(3)) {
        pass(0, 10000);
        upset();
    }
    pass(80000, 200000); // nobody tidies up: the prop must be fair to the next group by itself
    check_lock(since);
    if (uno_fault(uno)) {
        fail_msg("%s", uno_fault(uno));
    }
}

static void run_room(const char *folder)
{
    char path[4096];
    struct wiring wiring;
    snprintf(path, sizeof path, "%s/%s.hex", folder, room->image);
    assert_true(wiring_find("d5", &wiring));
    wiring.buttons_to = room->buttons_to;
    uno = uno_open(path, &wiring);
    if (!uno) {
        fail_msg("%s", uno_error());
    }
    tally = (struct tally){0};
    set_switch(true);
    uno_run(uno, UNO_S(80));
    while (uno_now(uno) < UNO_S(3600) * (whole() ? 24 : 1)) {
        receive_group();
    }
    print_message("%s, %.0f hours: %u groups, %u resets, power cuts and disarmings;\n"
                  "  the lock opened for each of %u wins and no more, for %.3f ms at most\n",
                  room->image, UNO_TO_MS(uno_now(uno)) / 3600000, tally.groups, tally.upsets,
                  tally.wins, UNO_TO_MS(tally.longest));
    assert_true(tally.wins > 0);
    uno_close(uno);
}

TEST(the_lock_opens_for_every_win_and_nothing_else_and_never_for_too_long)
{
    const char *folder = getenv("SOAK_IMAGES");
    assert_non_null(folder);
    srand48(1);
    for (room = rooms; room < rooms + sizeof rooms / sizeof *rooms; room++) {
        run_room(folder);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_lock_opens_for_every_win_and_nothing_else_and_never_for_too_long),
    };
    return cmocka_run_group_tests_name("room", tests, NULL, NULL);
}
