// Boards of two to eight colours, and buttons with no LEDs.
#include "block.h"
#include "builder.h"
#include "flashes.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// The breadboards of simon-eight and board-two.
#define EIGHT "LEDS=2,3,4,5,6,7,8,9 BUTTONS=10,11,12,A0,A1,A2,A3,A4 BUZZER=A5"
#define TWO "LEDS=2,3 BUTTONS=4,5 BUZZER=none"

static unsigned all_colours(void)
{
    return BIT(uno_colours(uno) + 1) - 1;
}

static void hurry(void)
{
    robot.period = UNO_MS(100);
    robot.hold = UNO_MS(50);
    robot.reaction = UNO_MS(10);
}

static void start(const char *name, const char *breadboard, const char *settings)
{
    rig_open(name, rig_wiring(breadboard));
    rig_boot();
    rig_set(settings);
    hurry();
}

// The game of d5, with its pins changed to these.
static void open_made_for(struct wiring wiring, bool way_is_fixed)
{
    block_load("simon-d5");
    block_put(COUNT_OF_COLOURS, (uint8_t)wiring_colours(&wiring));
    for (size_t i = 0; i < MOST_COLOURS; i++) {
        block_put(LEDS + i, (uint8_t)wiring.leds[i]);
        block_put(BUTTONS + i, (uint8_t)wiring.buttons[i]);
    }
    block_put(BUZZER, (uint8_t)wiring.buzzer);
    block_put(SECOND, (uint8_t)wiring.buzzer_second);
    block_put(WAY, way_is_fixed && wiring.buttons_to != BUTTONS_TO_5V);
    block_put(WAY_FIXED, way_is_fixed);
    block_open(wiring);
}

// In add the robot's own steps take in every button within so many rounds.
static void expect_every_button_to_play(void)
{
    rig_set("game add");
    robot.game = ROBOT_ADD;
    hurry();
    uno_time since = uno_now(uno);
    int rounds = 2 * uno_colours(uno) - 1;
    rig_play(rounds, ROBOT_STOPS);
    rig_await("Level cleared: %d\r\n", rounds);
    unsigned lit = 0;
    for (size_t i = uno_first_since(uno, UNO_LIGHTS, since); i < uno_count(uno, UNO_LIGHTS); i++) {
        lit |= BIT(uno_event(uno, UNO_LIGHTS, i)->colour);
    }
    assert_int_equal(lit, all_colours());
}

// --- Builds that people asked for

static void a_code_on_five_buttons(void **state)
{
    (void)state;
    start("board-five-code", "LEDS=2,3,4,5,6 BUTTONS=7,8,9,10,11 BUZZER=12", "");
    assert_printed("LEDs: D2 D3 D4 D5 D6\r\nButtons: D7 D8 D9 D10 D11, wired to 5V\r\n", 1);
    uno_run(uno, UNO_S(2));
    enter("11142113"); // what two bits a step would make of it
    rig_await("Wrong code");
    uno_run(uno, UNO_S(4));
    assert_printed("You win!", 0);
    enter("11142553");
    rig_await("You win!");
}

static void two_colours_with_no_buzzer(void **state)
{
    (void)state;
    start("board-two", TWO, "");
    assert_printed("LEDs: D2 D3\r\nButtons: D4 D5, wired to 5V\r\nBuzzer: none\r\n", 1);
    rig_play(8, ROBOT_ERRS);
    rig_await("Game over at level: 9\r\n");
    builder_expect_pins_safe(rig_wiring(TWO), 0);
}

static void a_code_with_no_leds_opens_a_lock(void **state)
{
    (void)state;
    start("board-unlit", "LEDS=none", "");
    assert_printed("LEDs: none\r\n", 1);
    uno_run(uno, UNO_S(2));
    enter("1243");
    rig_await("Wrong code");
    uno_run(uno, UNO_S(4));
    assert_int_equal(rig_activations(PIN_A5, UNO_HIGH, &(struct uno_event){0}), 0);
    enter("1234");
    rig_await("You win!");
    assert_int_equal(uno_drive(uno, PIN_A5), UNO_HIGH);
    builder_expect_pins_safe(rig_wiring("LEDS=none"), PIN(PIN_A5));
}

static void a_buzzer_on_d13(void **state)
{
    (void)state;
    start("board-buzzer-on-13", "LEDS=8,9,10 BUTTONS=2,3,4 BUZZER=13", "");
    assert_printed("Buzzer: D13\r\n", 1);
    assert_hz(rig_event(UNO_TONES, 0, 0).hz, 262);
    rig_play(4, ROBOT_ERRS);
    rig_await("Game over at level: 5\r\n");
}

// --- Any circuit

static int draw_pin(unsigned *taken)
{
    for (;;) {
        int pin = 2 + (int)(lrand48() % (PIN_COUNT - 2));
        if (!(*taken & PIN(pin))) {
            *taken |= PIN(pin);
            return pin;
        }
    }
}

static struct wiring random_wiring(int colours, enum buttons_to buttons_to)
{
    struct wiring wiring = {.buttons_to = buttons_to, .capacitors = lrand48() % 4 == 0};
    unsigned taken = PIN(13);
    for (int i = 0; i < MOST_COLOURS; i++) {
        wiring.buttons[i] = i < colours ? draw_pin(&taken) : NO_PIN;
    }
    taken &= ~PIN(13); // the other parts may have it
    for (int i = 0; i < MOST_COLOURS; i++) {
        wiring.leds[i] = i < colours ? draw_pin(&taken) : NO_PIN;
    }
    wiring.buzzer = draw_pin(&taken);
    wiring.buzzer_second = lrand48() % 3 == 0 ? draw_pin(&taken) : NO_PIN;
    return wiring;
}

static const struct count {
    const char *name;
    int colours;
} counts[] = {{"two", 2}, {"three", 3}, {"four", 4}, {"five", 5},
              {"six", 6}, {"seven", 7}, {"eight", 8}};

// The trials go round the three ways of wiring the buttons, each sensed and then fixed.
static void random_circuits_play_and_pass_the_check(void **state)
{
    const struct count *count = *state;
    for (unsigned trial = 0; trial < 60; trial += rig_stride(31)) {
        unsigned seed = 100 * (unsigned)count->colours + trial;
        srand48(seed);
        struct wiring wiring =
            random_wiring(count->colours, rig_ways[seed % COUNT(rig_ways)].buttons_to);
        open_made_for(wiring, trial % 2);
        uno_seed(uno, seed);
        uno_set_bounce(uno, UNO_MS(3), UNO_MS(3));
        rig_boot();
        assert_printed(wiring.buttons_to == BUTTONS_TO_5V ? "wired to 5V" : "wired to GND", 1);
        assert_printed("Warning", 0);
        expect_every_button_to_play();

        builder_start_check();
        builder_expect_all_well(builder_follow((struct builder){0}));
        rig_await("if you saw %s LEDs", count->name);
        builder_expect_pins_safe(wiring, 0);
    }
}

static void a_battery_image_of_eight_plays_and_any_button_wakes_it(void **state)
{
    const struct rig_way *way = *state;
    rig_open_wired("board-eight-battery",
                   "LEDS=A5,2,13,7,A0,9,4,11 BUTTONS=3,A4,8,12,A1,5,10,A3 BUZZER=6,A2",
                   way->buttons_to);
    hurry();
    rig_play(8, ROBOT_TIMES_OUT);
    for (int button = 1; button <= MOST_COLOURS; button++) {
        uno_run(uno, UNO_S(80));
        assert_int_equal(uno_state(uno), UNO_POWERED_DOWN);
        uno_time pressed = uno_now(uno);
        rig_press(button, UNO_MS(100));
        assert_int_equal(rig_event(UNO_LIGHTS, pressed, 0).colour, button);
    }
}

// --- The games

static const struct board {
    const char *image;
    const char *breadboard;
} extremes[] = {{"board-two", TWO}, {"simon-eight", EIGHT}};

static void games_are_won_and_lost(void **state)
{
    static const char *const games[] = {
        [ROBOT_SOLO] = "game solo", [ROBOT_REVERSE] = "game reverse", [ROBOT_ADD] = "game add"};
    const struct board *board = *state;
    start(board->image, board->breadboard, "length 6, seed 1");
    for (robot.game = ROBOT_SOLO; robot.game <= ROBOT_ADD; robot.game++) {
        rig_set(games[robot.game]);
        rig_play(6, ROBOT_STOPS);
        rig_await("Level cleared: 6\r\nYou win!\r\n");
        rig_set(games[robot.game]);
        rig_play(2, ROBOT_ERRS);
        rig_await("Game over at level: 3\r\n");
    }
}

static void a_knockout_that_all_win_names_them_all(void **state)
{
    const struct board *board = *state;
    start(board->image, board->breadboard, "length 3, game knockout");
    rig_play(3, ROBOT_STOPS);
    char lines[256] = "Level cleared: 3\r\nYou win!\r\n";
    for (int colour = 1; colour <= uno_colours(uno); colour++) {
        snprintf(lines + strlen(lines), sizeof lines - strlen(lines), "Winner: %d\r\n", colour);
    }
    rig_await("%s", lines);
    assert_printed("Winner", uno_colours(uno));
    assert_int_equal(rig_leds_at(rig_event(UNO_LIGHTS, dark_after_press(), 0).start + UNO_MS(10)),
                     all_colours());
}

static void a_knockout_goes_on_until_one_is_left(void **state)
{
    const struct board *board = *state;
    start(board->image, board->breadboard, "seed 1, game knockout");
    for (int left = uno_colours(uno); left > 1; left--) {
        rig_play(2, ROBOT_ERRS);
        for (int step = 0; step < robot.length; step++) {
            assert_false(robot.out & BIT(robot.sequence[step]));
        }
        int loser = rig_event(UNO_LIGHTS, robot.last_press, 0).colour;
        rig_await("Out: %d\r\n", loser);
        robot.out |= BIT(loser);
        robot_new_game(&robot);
    }
    rig_await("You win!\r\nWinner: %d\r\n", __builtin_ffs((int)~robot.out));
    assert_printed("Winner", 1);
}

static void a_seed_of_eight_colours_keeps_its_sequence(void **state)
{
    (void)state;
    static const char sequence[] = "324463262314455316642872";
    start("simon-eight", EIGHT, "seed 1");
    rig_play((int)strlen(sequence), ROBOT_STOPS);
    for (int step = 0; step < robot.length; step++) {
        assert_int_equal(robot.sequence[step], sequence[step] - '0');
    }
}

static const struct scale {
    const char *setting;
    int hz[MOST_COLOURS];
} scales[] = {
    {"style arcade", {262, 330, 392, 523, 659, 784, 1047, 1319}},
    {"style steady", {200, 300, 400, 500, 600, 700, 800, 900}},
    {"style classic", {415, 310, 252, 209, 504, 620, 830, 1008}},
    {"style relaxed", {262, 392, 587, 880, 988, 1175, 1319, 1568}},
};

// This image shows the colours 1 to 8 as its first round.
static void every_colour_has_its_own_pitch(void **state)
{
    const struct scale *scale = *state;
    start("board-scale", EIGHT, scale->setting);
    uno_time since = uno_now(uno);
    for (size_t i = 0; i < MOST_COLOURS; i++) {
        assert_int_equal(rig_event(UNO_LIGHTS, since, i).colour, i + 1);
        assert_hz(rig_event(UNO_TONES, since, i).hz, scale->hz[i]);
    }
}

static void idle_counts_on_the_last_led(void **state)
{
    const struct board *board = *state;
    start(board->image, board->breadboard, "style classic");
    rig_play(2, ROBOT_ERRS);
    rig_await(IDLE_LINE);
    uno_time since = uno_now(uno) - UNO_MS(30); // the line's own time
    for (size_t blink = 0; blink < 4; blink++) {
        assert_int_equal(rig_event(UNO_LIGHTS, since, blink).colour, uno_colours(uno));
    }
}

// --- The menu

static void a_child_who_holds_both_of_two_buttons_opens_no_menu(void **state)
{
    (void)state;
    start("board-two", TWO, "");
    rig_play(3, ROBOT_TIMES_OUT); // which proves the way that they are wired
    uno_serial_type(uno, "follow\n");
    rig_menu("12");
    assert_printed("Now: menu", 0);
    assert_non_null(strstr(rig_type("status\n"), DEFAULT_STATUS));
}

static void with_six_the_menu_stays_on_the_first_four(void **state)
{
    (void)state;
    open_made_for(rig_wiring("LEDS=2,3,4,5,6,7 BUTTONS=8,9,10,11,12,A0 BUZZER=A1"), false);
    rig_boot();
    uno_press_at(uno, uno_now(uno), 6, UNO_MS(1500));
    rig_press(1, UNO_MS(1500));
    assert_int_not_equal(uno_leds(uno), ALL_LEDS);
    uno_run(uno, UNO_MS(100));

    rig_menu("56");
    assert_int_equal(uno_leds(uno), ALL_LEDS);
    rig_menu("456161");
    rig_menu("14");
    assert_non_null(
        strstr(rig_type("status\n"), "game: knockout\r\nstyle: arcade\r\nlength: 8\r\n"));
}

static void with_no_leds_there_is_no_menu(void **state)
{
    (void)state;
    block_load("board-unlit");
    block_put(LOCKED, false);
    block_open(rig_wiring("LEDS=none"));
    rig_boot();
    rig_menu("32");
    assert_non_null(strstr(rig_type("status\n"), "sound: on\r\n"));
}

// --- Faults

static struct verdict check_eight(struct builder builder)
{
    rig_boot();
    builder_start_check();
    return builder_follow(builder);
}

static void the_check_names_a_dead_button_7(void **state)
{
    (void)state;
    rig_open("simon-eight", rig_wiring(EIGHT));
    uno_break_button(uno, 7, UNO_DEAD);
    assert_int_equal(check_eight((struct builder){0}).steady, all_colours() & ~BIT(7));
    builder_expect("Fix:", PIN(PIN_A3), "button 7 on A3 did not answer");
}

static void the_check_names_buttons_7_and_8_swapped(void **state)
{
    (void)state;
    rig_open("simon-eight", rig_wiring(EIGHT));
    uno_swap_buttons(uno, 7, 8);
    assert_int_equal(check_eight((struct builder){0}).steady, all_colours() & ~(BIT(7) | BIT(8)));
    builder_expect("Fix:", PIN(PIN_A3) | PIN(PIN_A4), "swapped");
}

static void expect_each_button_named(const char *opening, const char *ending)
{
    struct wiring wiring = rig_wiring(EIGHT);
    for (int button = 1; button <= MOST_COLOURS; button++) {
        char line[96];
        snprintf(line, sizeof line, "%s button %d on %s %s\r\n", opening, button,
                 pin_name(wiring.buttons[button - 1]), ending);
        assert_printed(line, 1);
    }
}

static void eight_loose_buttons_lose_no_line(void **state)
{
    (void)state;
    rig_open("simon-eight", rig_wiring(EIGHT));
    assert_int_equal(check_eight((struct builder){.only_once = all_colours()}).steady, 0);
    expect_each_button_named("Fix:", "answered, but not twice in a row.");
    assert_printed("a wire is loose", MOST_COLOURS);
    assert_printed("If its LED was dark", MOST_COLOURS);
}

// With the way sensed, they would all pass for open buttons to GND.
static void eight_stuck_buttons_lose_no_line(void **state)
{
    (void)state;
    open_made_for(rig_wiring(EIGHT), true);
    for (int button = 1; button <= MOST_COLOURS; button++) {
        uno_break_button(uno, button, UNO_STUCK);
    }
    rig_boot();
    expect_each_button_named("Warning:", "reads pressed.");
    assert_int_equal(check_eight((struct builder){0}).steady, 0);
    expect_each_button_named("Fix:", "reads pressed.");
    assert_printed("Or it is held, or stuck", MOST_COLOURS);
}

static void check_by_the_words(void)
{
    builder_start_check();
    for (int ask = 0; ask < 2 * COLOURS; ask++) {
        int button = ask / 2 + 1;
        rig_await("Press button %d (D%d)\r\n", button, button + 8);
        assert_printed("LED", 0);
        uno_serial_clear(uno);
        rig_press(button, UNO_MS(100));
    }
    rig_await("Now a low and a high pitch");
    uno_run(uno, UNO_S(3));
}

static void with_no_leds_the_check_asks_in_words(void **state)
{
    (void)state;
    start("board-unlit", "LEDS=none", "");
    check_by_the_words();
    assert_printed("All is well, if you heard two pitches.\r\n", 1);
    uno_swap_buttons(uno, 2, 3);
    check_by_the_words();
    builder_expect("Fix:", PIN(10) | PIN(11), "swapped");
    assert_int_equal(rig_activations(PIN_A5, UNO_HIGH, &(struct uno_event){0}), 0);
}

static void a_shorted_led_8_is_let_go(void **state)
{
    (void)state;
    rig_open("simon-eight", rig_wiring(EIGHT));
    uno_allow_shorts(uno, UNO_MS(1));
    uno_tie(uno, 9, UNO_TIED_TO_GND);
    rig_await("Game over");
    uno_run(uno, UNO_MS(100));
    assert_int_equal(uno_leds(uno), all_colours() & ~BIT(8));
    assert_true(uno_longest_short(uno, 9) > 0);
    assert_printed("Warning: LED 8 on D9 is shorted, so it was let go.\r\n", 1);
}

// Whatever the hold led to, the menu included, is over in a minute.
static void expect_a_press_to_begin_a_game(void)
{
    uno_run(uno, UNO_S(60));
    uno_time pressed = uno_now(uno);
    rig_press(2, UNO_MS(100));
    assert_int_equal(rig_event(UNO_LIGHTS, pressed, 0).colour, 2);
    robot_new_game(&robot);
    uno_serial_clear(uno);
    hurry();
    rig_play(1, ROBOT_STOPS);
    assert_printed("Level cleared: 1\r\n", 1);
    expect_every_button_to_play();
}

// Both held is both the menu's chord and the look of buttons that are wired the other way.
static void held_buttons_do_not_deafen_two_colours(void **state)
{
    static const uno_time starts[] = {0, UNO_S(2), UNO_S(50)};
    static const uno_time holds[] = {UNO_MS(400), UNO_S(3), UNO_S(15), UNO_S(70)};
    static const unsigned sets[] = {BIT(1) | BIT(2), BIT(1), BIT(2)};
    const struct rig_way *way = *state;
    size_t timings = COUNT(starts) * COUNT(holds);
    for (size_t trial = 0; trial < timings * COUNT(sets);
         trial += rig_stride(trial < timings ? 2 : 13)) {
        uno_time from = starts[trial % COUNT(starts)];
        uno_time hold = holds[trial / COUNT(starts) % COUNT(holds)];
        rig_open_wired("board-two", TWO, way->buttons_to);
        uno_seed(uno, (uint32_t)trial + 1);
        uno_set_bounce(uno, from ? UNO_MS(3) : 0, UNO_MS(3));
        for (int button = 1; button <= 2; button++) {
            if (sets[trial / timings] & BIT(button)) {
                uno_press_at(uno, from, button, hold + button * UNO_MS(40));
            }
        }
        uno_run_to(uno, from + hold);
        expect_a_press_to_begin_a_game();
    }
}

int main(int argc, char **argv)
{
    (void)argc;
    const struct rig_test tests[] = {
        TEST(a_code_on_five_buttons, BARE_METAL),
        TEST(two_colours_with_no_buzzer, BARE_METAL),
        TEST(a_code_with_no_leds_opens_a_lock, BARE_METAL),
        TEST(a_buzzer_on_d13, BARE_METAL),
        TEST_EACH(random_circuits_play_and_pass_the_check, counts, BARE_METAL),
        TEST_EACH(a_battery_image_of_eight_plays_and_any_button_wakes_it, rig_ways, BARE_METAL),
        TEST_EACH(games_are_won_and_lost, extremes, BARE_METAL),
        TEST_EACH(a_knockout_that_all_win_names_them_all, extremes, BARE_METAL),
        TEST_EACH(a_knockout_goes_on_until_one_is_left, extremes, BARE_METAL),
        TEST(a_seed_of_eight_colours_keeps_its_sequence, BARE_METAL),
        TEST_EACH(every_colour_has_its_own_pitch, scales, BARE_METAL),
        TEST_EACH(idle_counts_on_the_last_led, extremes, BARE_METAL),
        TEST(a_child_who_holds_both_of_two_buttons_opens_no_menu, BARE_METAL),
        TEST(with_six_the_menu_stays_on_the_first_four, BARE_METAL),
        TEST(with_no_leds_there_is_no_menu, BARE_METAL),
        TEST(the_check_names_a_dead_button_7, BARE_METAL),
        TEST(the_check_names_buttons_7_and_8_swapped, BARE_METAL),
        TEST(eight_loose_buttons_lose_no_line, BARE_METAL),
        TEST(eight_stuck_buttons_lose_no_line, BARE_METAL),
        TEST(with_no_leds_the_check_asks_in_words, BARE_METAL),
        TEST(a_shorted_led_8_is_let_go, BARE_METAL),
        TEST_EACH(held_buttons_do_not_deafen_two_colours, rig_ways, BARE_METAL),
    };
    return rig_run(tests, COUNT(tests), argv[1]);
}
