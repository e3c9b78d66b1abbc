// The win pin and the locked board. mk/board-tests.mk has the options of these images.
#include "rig.h"

#include <string.h>

enum { UNTIL_RESET = 0 };

static const struct prop {
    const char *name;
    enum robot_game game;
    int pin;
    enum uno_drive active;
    int ms;
} props[] = {
    {"board-own-defaults", ROBOT_REVERSE, PIN_A5, UNO_HIGH, 5000},
    {"board-locked", ROBOT_SOLO, PIN_A5, UNO_HIGH, 10000},
    {"board-latching", ROBOT_SOLO, PIN_A5, UNO_LOW, UNTIL_RESET},
    {"board-battery-lock", ROBOT_SOLO, 2, UNO_HIGH, 65535},
};
static const struct prop *const unlocked = &props[0];
static const struct prop *const locked = &props[1];

static void open_prop(const struct prop *prop)
{
    rig_open(prop->name, rig_wiring("d5"));
    robot.game = prop->game;
    uno_run(uno, UNO_MS(200));
}

static int activations(const struct prop *prop, struct uno_event *last)
{
    return rig_activations(prop->pin, prop->active, last);
}

static void expect_inactive(const struct prop *prop)
{
    assert_int_equal(uno_drive(uno, prop->pin), prop->active == UNO_HIGH ? UNO_LOW : UNO_HIGH);
}

static void expect_never_active(const struct prop *prop)
{
    assert_int_equal(activations(prop, &(struct uno_event){0}), 0);
    expect_inactive(prop);
}

static void a_win_makes_the_pin_active_for_its_time(void **state)
{
    const struct prop *prop = *state;
    open_prop(prop);
    rig_play(2, ROBOT_STOPS);
    uno_run(uno, UNO_S(200));
    struct uno_event active = {0};
    assert_int_equal(activations(prop, &active), 1);
    // The pin must hold still, and is then sensed twice.
    assert_in_range(active.start - robot.last_press, UNO_US(2560), UNO_MS(7));
    if (prop->ms == UNTIL_RESET) {
        assert_true(active.end == UNO_NEVER);
        uno_reset(uno);
        uno_run(uno, UNO_MS(1));
    } else {
        assert_in_range(active.end - active.start, UNO_MS(prop->ms - 2), UNO_MS(prop->ms));
    }
    expect_inactive(prop);
}

static void resets_losses_and_waiting_never_make_the_pin_active(void **state)
{
    const struct prop *prop = *state;
    open_prop(prop);
    rig_play(1, ROBOT_ERRS);
    uno_run(uno, UNO_S(600));
    for (int us = 1; us < 4000000; us *= 3) {
        uno_reset(uno);
        uno_run(uno, UNO_US(us));
        uno_power_on(uno);
        uno_run(uno, UNO_US(us));
    }
    uno_reset(uno);
    uno_run(uno, UNO_MS(1));
    expect_never_active(prop);
}

static void winning_a_party_game_or_checking_the_wiring_leaves_the_pin_alone(void **state)
{
    (void)state;
    open_prop(unlocked);
    for (robot.game = ROBOT_ADD; robot.game <= ROBOT_KNOCKOUT; robot.game++) {
        rig_set(robot.game == ROBOT_ADD ? "game add" : "game knockout");
        rig_play(2, ROBOT_STOPS);
        assert_printed("You win!\r\n", 1);
    }
    uno_serial_type(uno, "check\n");
    rig_await("Wiring check");
    uno_run(uno, UNO_S(120));
    expect_never_active(unlocked);
}

static void a_locked_board_takes_no_command_that_changes_it(void **state)
{
    (void)state;
    static const char *const refused[] = {"set length 1\n", "SET SEED 1\n",     "set game add\n",
                                          "clear scores\n", "reset settings\n", "new\n",
                                          "last\n",         "longest\n"};
    open_prop(locked);
    rig_play(1, ROBOT_ERRS);
    uno_run(uno, UNO_S(60));
    uno_time since = uno_now(uno);
    for (size_t i = 0; i < COUNT(refused); i++) {
        assert_string_equal(rig_type(refused[i]), "Error: this board is locked\r\n");
    }
    rig_type("help\nstatus\nscores\n");
    assert_printed("Error", 0);
    assert_printed("length: 2\r\nsound: on\r\nseed: random\r\nsolo arcade: 1\r\n", 1);
    assert_int_equal(rig_count(UNO_LIGHTS, since), 0);
    expect_never_active(locked);
}

static void a_locked_board_has_no_menu(void **state)
{
    (void)state;
    open_prop(locked);
    rig_menu("42");
    rig_type("status\n");
    assert_printed("length: 2\r\n", 1);
}

// The two images have the same defaults, so an unlocked one would take these settings up.
static void a_locked_board_ignores_stored_settings(void **state)
{
    (void)state;
    rig_open("board-latching", rig_wiring("d5"));
    rig_boot();
    rig_type("set length 1\n");
    rig_reflash(locked->name);
    rig_play(1, ROBOT_TIMES_OUT);
    expect_never_active(locked);
}

// The two images have the same defaults.
static void a_win_pin_alone_locks_the_board(void **state)
{
    (void)state;
    rig_start("length 1");
    uno_run(uno, UNO_MS(200));
    rig_reflash("board-plain-lock");
    rig_play(2, ROBOT_TIMES_OUT);
    rig_menu("411");
    assert_string_equal(rig_type("set length 1\n"), "Error: this board is locked\r\n");
    assert_non_null(strstr(rig_type("status\n"), DEFAULT_STATUS));
    expect_never_active(locked);
}

static void power_on_leaves_a_lock_alone_on_an_image_with_no_win_pin(void **state)
{
    (void)state;
    rig_open("simon-d5", rig_wiring("d5"));
    rig_boot();
    for (size_t i = 0; i < uno_count(uno, UNO_DRIVES); i++) {
        assert_in_range(uno_event(uno, UNO_DRIVES, i)->pin, 4, 12);
    }
    assert_true(uno_count(uno, UNO_DRIVES) > 0);
}

int main(int argc, char **argv)
{
    const struct rig_test tests[] = {
        TEST(power_on_leaves_a_lock_alone_on_an_image_with_no_win_pin, BARE_METAL),
        TEST_EACH(a_win_makes_the_pin_active_for_its_time, props, BARE_METAL),
        TEST_EACH(resets_losses_and_waiting_never_make_the_pin_active, props, BARE_METAL),
        TEST(winning_a_party_game_or_checking_the_wiring_leaves_the_pin_alone, BARE_METAL),
        TEST(a_locked_board_takes_no_command_that_changes_it, BARE_METAL),
        TEST(a_win_pin_alone_locks_the_board, BARE_METAL),
        TEST(a_locked_board_has_no_menu, BARE_METAL),
        TEST(a_locked_board_ignores_stored_settings, BARE_METAL),
    };
    return rig_run(tests, COUNT(tests), argc > 1 ? argv[1] : NULL);
}
