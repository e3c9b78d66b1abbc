// Whole runs: the finder is followed on a circuit, make builds the game with its answer, and the
// robot plays that on the same circuit.
//
// Usage: circuits NAME. The game is $BUILD/NAME.hex, and the lines for a sketch go to
// $BUILD/NAME.txt.
#include "../soak/support/campaign.h"
#include "robot.h"
#include "visit.h"

#include <stdio.h>
#include <string.h>

enum { ROUNDS = 12, RANDOM_CIRCUITS = 200, RANDOM_SLICE = 1 };

#define MOST_TIME UNO_S(90)

static const char *name;
static FILE *sketches;

static void keep_sketch_lines(void)
{
    for (size_t i = 0; i < uno_count(uno, UNO_LINES); i++) {
        const char *line = uno_event(uno, UNO_LINES, i)->text;
        if (strstr(line, "  SimonSays ") == line || strstr(line, "  simon.") == line) {
            fprintf(sketches, "%s\n", line);
        }
    }
}

static void play_with_the_answer(struct wiring wiring)
{
    char command[1024];
    snprintf(command, sizeof command,
             "MAKEFLAGS= make BUILD=\"$BUILD\" 'OPTIONS_%s=%s SEED=4' \"$BUILD/%s.hex\" >/dev/null",
             name, person.answer, name);
    assert_int_equal(system(command), 0);
    visit_open(name, wiring);
    struct robot robot = robot_new(uno, ROBOT_SOLO);
    if (!robot_play(&robot, whole() ? ROUNDS : ROUNDS / 2, ROBOT_TIMES_OUT)) {
        fail_msg("%s: %s", person.answer, robot.problem);
    }
    assert_null(uno_fault(uno));
    assert_int_equal(visit_printed("Warning"), 0);
    size_t pitches = 0;
    for (size_t i = 0; i < uno_count(uno, UNO_TONES); i++) {
        pitches += uno_event(uno, UNO_TONES, i)->hz > 0;
    }
    assert_int_equal(pitches > ROUNDS, wiring.buzzer != NO_PIN);
}

// Returns the seconds from power-on to the finder's last line.
static double find(struct wiring wiring, uint32_t seed)
{
    visit_begin(wiring);
    uno_seed(uno, seed);
    visit_finish(wiring);
    assert_int_equal(visit_printed("Problem"), 0);
    assert_true(uno_now(uno) < MOST_TIME);
    keep_sketch_lines();
    return UNO_TO_MS(uno_now(uno)) / 1000;
}

TEST(circuits_from_public_builds)
{
    static const struct {
        const char *circuit, *answer; // with none, it is the circuit's own words
    } builds[] = {
        {"LEDS=9,10,11,12 BUTTONS=5,6,7,8 BUZZER=4 BUTTONS_TO=gnd", NULL},
        {"LEDS=4,5,6,7 BUTTONS=9,10,11,12 BUZZER=3 BUTTONS_TO=5v", NULL},
        {"LEDS=5,4,3,2 BUTTONS=6,7,8,9 BUZZER=12 BUTTONS_TO=gnd", NULL},
        {"LEDS=10,3,13,5 BUTTONS=9,2,12,6 BUZZER=4,7 BUTTONS_TO=gnd", "WIRING=sik3 BUTTONS_TO=gnd"},
        {"LEDS=2,3,4,5 BUTTONS=6,7,8,9 BUZZER=none BUTTONS_TO=5v", NULL},
        {"LEDS=7,6,5 BUTTONS=2,3,4 BUZZER=8 BUTTONS_TO=gnd", NULL},
        {"WIRING=d5 BUTTONS_TO=5v LEDS_ON=low", NULL},
        {"WIRING=d5 BUTTONS_TO=5v LEDS_OFF=driven", NULL},
    };
    // The slice has the buzzer on two pins, the three colours and the lamps.
    for (size_t i = whole() ? 0 : 3; i < COUNT(builds); i += whole() ? 1 : 2) {
        struct wiring wiring = visit_wiring(builds[i].circuit);
        find(wiring, 1);
        assert_string_equal(person.answer, builds[i].answer ? builds[i].answer : builds[i].circuit);
        play_with_the_answer(wiring);
    }
}

// The last LED is on the last pin, and the buzzer's legs are parted only by the last split.
TEST(the_slowest_circuit)
{
    struct wiring wiring = visit_wiring("LEDS=A2,A3,A4,A5 BUTTONS=2,3,4,5 BUZZER=6,A0 LEDS_ON=low "
                                        "LEDS_OFF=driven SOUND=beeper-low");
    printf("the slowest circuit: %.1f s\n", find(wiring, 1));
    play_with_the_answer(wiring);
}

TEST(every_named_wiring_is_named)
{
    for (int i = 0; wiring_name(i); i++) {
        char named[64];
        snprintf(named, sizeof named, "WIRING=%s BUTTONS_TO=gnd", wiring_name(i));
        printf("%s: %.1f s\n", wiring_name(i), find(visit_wiring(named), 1));
        assert_string_equal(person.answer, named);
    }
}

static int draw_pin(unsigned *taken, bool may_be_d13)
{
    for (;;) {
        unsigned pin = roll(2, PIN_COUNT - 1);
        if (!(*taken >> pin & 1) && (may_be_d13 || pin != 13)) {
            *taken |= 1U << pin;
            return (int)pin;
        }
    }
}

static struct wiring random_wiring(void)
{
    struct wiring wiring = {.buzzer = NO_PIN, .buzzer_second = NO_PIN};
    unsigned taken = 0;
    int colours = one_in(4) ? 3 : 4;
    for (int i = 0; i < MOST_COLOURS; i++) {
        wiring.leds[i] = i < colours ? draw_pin(&taken, true) : NO_PIN;
        wiring.buttons[i] = i < colours ? draw_pin(&taken, false) : NO_PIN;
    }
    wiring.buttons_to = (enum buttons_to)roll(BUTTONS_TO_5V, BUTTONS_TO_GND_PULLUPS);
    wiring.capacitors = one_in(4);
    wiring.led_circuit = (enum led_circuit)roll(LEDS_TO_GND, LAMPS_ON_LOW);
    if (!one_in(6)) {
        wiring.buzzer = draw_pin(&taken, true);
        wiring.buzzer_second = one_in(3) ? draw_pin(&taken, true) : NO_PIN;
        wiring.buzzer_kind = (enum buzzer_kind)roll(BUZZER_PASSIVE, BUZZER_BEEPS_ON_LOW);
        wiring.buzzer_conducts = one_in(2);
    }
    return wiring;
}

TEST(random_circuits)
{
    unsigned count = whole() ? RANDOM_CIRCUITS : RANDOM_SLICE;
    unsigned of_four = 0;
    double total = 0;
    double longest = 0;
    srand48(1);
    for (unsigned seed = 1; seed <= count; seed++) {
        struct wiring wiring = random_wiring();
        double seconds = find(wiring, seed);
        if (wiring_colours(&wiring) == 4) {
            of_four++;
            total += seconds;
            longest = seconds > longest ? seconds : longest;
        }
        play_with_the_answer(wiring);
    }
    if (whole()) {
        printf(
            "%u random circuits; the %u of four colours took %.1f s on average, and %.1f at most\n",
            count, of_four, total / of_four, longest);
    }
}

int main(int count, char **arguments)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(circuits_from_public_builds),
        cmocka_unit_test(random_circuits),
    };
    const struct CMUnitTest long_tests[] = {
        cmocka_unit_test(the_slowest_circuit),
        cmocka_unit_test(every_named_wiring_is_named),
    };
    char path[512];
    name = count == 2 ? arguments[1] : "finder-answer";
    snprintf(path, sizeof path, "%s/%s.txt", getenv("BUILD"), name);
    sketches = fopen(path, "w");
    if (!sketches) {
        perror(path);
        return EXIT_FAILURE;
    }
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    failed += whole() ? cmocka_run_group_tests(long_tests, NULL, NULL) : 0;
    return fclose(sketches) != 0 || failed;
}
