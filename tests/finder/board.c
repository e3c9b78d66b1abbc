// The finder's image on circuits with a fault, and in clumsy hands.
#include "../soak/support/campaign.h"
#include "visit.h"

#include <stdio.h>

enum { MOST_RAM = 1856 }; // with the stack, of 2048

static uno_time longest_short;

static void expect_let_go(int pin)
{
    char line[64];
    snprintf(line, sizeof line, "Problem: %s reads back wrong", pin_name(pin));
    assert_int_equal(visit_printed(line), 1);
    uno_time shorted = uno_longest_short(uno, pin);
    assert_in_range(shorted, 1, UNO_MS(1));
    longest_short = shorted > longest_short ? shorted : longest_short;
}

TEST(pins_tied_to_the_rails_are_let_go_and_named)
{
    struct wiring wiring = visit_wiring("d5");
    visit_begin(wiring);
    uno_tie(uno, 2, UNO_TIED_TO_GND);      // met by a blink
    uno_tie(uno, 13, UNO_TIED_TO_5V);      // by the darkening of all pins
    uno_tie(uno, PIN_A3, UNO_TIED_TO_GND); // by the tone
    visit_finish(wiring);
    expect_let_go(2);
    expect_let_go(13);
    expect_let_go(PIN_A3);
}

struct extra_button {
    int pin;
    enum uno_tie rail;
};

static void close_extra(struct uno *board, void *context)
{
    const struct extra_button *button = context;
    uno_tie(board, button->pin, button->rail);
}

// Nine of them, to either rail, at moments spread over a period of the tone.
TEST(extra_buttons_pressed_during_the_tone)
{
    static const int pins[] = {2, 3, 13, PIN_A0, PIN_A1, PIN_A2, PIN_A3, PIN_A4, PIN_A5};
    struct extra_button buttons[COUNT(pins)];
    struct wiring wiring = visit_wiring("d5");
    visit_begin(wiring);
    visit_until("Do you hear the buzzer?");
    for (size_t i = 0; i < COUNT(pins); i++) {
        buttons[i] = (struct extra_button){pins[i], i % 2 ? UNO_TIED_TO_5V : UNO_TIED_TO_GND};
        uno_at(uno, uno_now(uno) + UNO_US(5113) * (uno_time)i, close_extra, &buttons[i]);
    }
    visit_finish(wiring);
    for (size_t i = 0; i < COUNT(pins); i++) {
        expect_let_go(pins[i]);
    }
}

// Each is pressed while its pin blinks: as a line goes out, or while the chip sleeps.
TEST(extra_buttons_pressed_during_a_blink)
{
    struct wiring wiring = visit_wiring("LEDS=A2,A3,A4,A5 BUZZER=A1");
    visit_begin(wiring);
    for (int pin = 2; pin <= 8; pin++) {
        char line[32];
        snprintf(line, sizeof line, "Trying %s.", pin_name(pin));
        visit_until(line);
        uno_run(uno, UNO_US(41137) * (pin - 2));
        uno_tie(uno, pin, uno_drive(uno, pin) == UNO_HIGH ? UNO_TIED_TO_GND : UNO_TIED_TO_5V);
        uno_run(uno, UNO_MS(100));
        uno_tie(uno, pin, UNO_UNTIED);
    }
    visit_finish(wiring);
    for (int pin = 2; pin <= 8; pin++) {
        expect_let_go(pin);
    }
    printf("the longest short: %.3f ms\n", UNO_TO_MS(longest_short));
}

// With a tone on one pin, a wire to the level that it has just now changes nothing, so no pin's
// interrupt comes. The buzzer has been found by then.
TEST(a_short_that_begins_under_a_tone_on_one_pin)
{
    visit_begin(visit_wiring("d5"));
    visit_until("with beeps?");
    while (!pin_is_output(uno_drive(uno, 4))) {
        uno_run(uno, UNO_MS(1));
    }
    uno_run(uno, UNO_US(10250));
    uno_tie(uno, 4, uno_drive(uno, 4) == UNO_HIGH ? UNO_TIED_TO_5V : UNO_TIED_TO_GND);
    visit_finish(visit_wiring("BUZZER=none"));
    expect_let_go(4);
}

// The virtual Uno's edges take no time, so a brief tie stands for a load that is charging.
TEST(a_pin_that_is_wrong_for_15_us_is_kept)
{
    visit_begin(visit_wiring("d5"));
    visit_until("Trying D2");
    uno_run(uno, UNO_MS(100));
    uno_tie(uno, 2, uno_drive(uno, 2) == UNO_HIGH ? UNO_TIED_TO_GND : UNO_TIED_TO_5V);
    uno_run(uno, UNO_US(15));
    uno_tie(uno, 2, UNO_UNTIED);
    visit_until("Trying D3");
    assert_true(uno_longest_short(uno, 2) > 0);
    assert_int_equal(visit_printed("Problem"), 0);
}

static bool d2_is_pulled_up(struct uno *board, void *wanted)
{
    return (uno_drive(board, 2) == UNO_PULLED_UP) == *(bool *)wanted;
}

// Likewise a late tie stands for a pull-down that has a long wire to drain.
TEST(a_pin_has_8_us_to_fall)
{
    visit_begin(visit_wiring("d5"));
    visit_until("Press button 1, and");
    uno_run(uno, UNO_S(1));
    for (int samples = 0; samples < 10; samples++) {
        assert_true(uno_run_until(uno, d2_is_pulled_up, &(bool){true}, UNO_MS(20)));
        uno_tie(uno, 2, UNO_UNTIED);
        assert_true(uno_run_until(uno, d2_is_pulled_up, &(bool){false}, UNO_MS(20)));
        uno_run(uno, UNO_US(8));
        uno_tie(uno, 2, UNO_TIED_TO_GND);
    }
    uno_tie(uno, 2, UNO_UNTIED);
    assert_true(uno_run_until_text(uno, "Button 1 is on D2", UNO_S(1)));
}

TEST(buttons_with_capacitors_are_found_and_the_ram_suffices)
{
    static const enum buttons_to ways[] = {BUTTONS_TO_5V, BUTTONS_TO_GND};
    struct uno_stats stats;
    for (size_t i = 0; i < COUNT(ways); i++) {
        struct wiring wiring = visit_wiring("d5");
        wiring.buttons_to = ways[i];
        wiring.capacitors = true;
        visit_begin(wiring);
        visit_finish(wiring);
        stats = uno_stats(uno);
        assert_in_range(stats.static_ram + stats.deepest_stack, 1, MOST_RAM);
    }
    printf("the finder: %u B of flash, %u B of RAM and %u B of stack\n", stats.flash_bytes,
           stats.static_ram, stats.deepest_stack);
}

// A 16 ohm buzzer with no resistor reads like a wire to GND.
TEST(a_buzzer_that_reads_back_wrong_gets_advice)
{
    visit_begin(visit_wiring("d5"));
    uno_tie(uno, 4, UNO_TIED_TO_GND);
    visit_finish(visit_wiring("BUZZER=none"));
    expect_let_go(4);
    assert_int_equal(visit_printed("put 330 ohms"), 1);
}

static void expect_problem(struct wiring wiring, const char *problem)
{
    visit_until(problem);
    visit_until("> ");
    visit_expect_safe(wiring);
}

TEST(buttons_that_cannot_be_used_are_explained)
{
    struct wiring wiring = visit_wiring("d5");
    wiring.buttons_to = BUTTONS_TO_5V_BARE;
    visit_begin(wiring);
    expect_problem(wiring, "each need 10k");

    wiring = visit_wiring("d5");
    wiring.buttons[2] = 10;
    visit_begin(wiring);
    expect_problem(wiring, "Problem: D10 answered twice");

    wiring.buttons[2] = 13;
    visit_begin(wiring);
    expect_problem(wiring, "Problem: that button is on D13");
}

TEST(a_button_with_no_led_is_explained)
{
    struct wiring wiring = visit_wiring("d5");
    wiring.leds[1] = NO_PIN;
    visit_begin(wiring);
    expect_problem(wiring, "Problem: button 2 on D10 has no LED");
    assert_int_equal(visit_printed("has no LED"), 1);
}

TEST(a_buzzer_on_d13_is_found)
{
    struct wiring wiring = visit_wiring("LEDS=2,3,4 BUTTONS=8,9,10 BUZZER=13");
    visit_begin(wiring);
    visit_finish(wiring);
    assert_int_equal(visit_printed("Problem"), 0);
}

#define SIX "LEDS=2,3,4,5,6,7 BUTTONS=8,9,10,11,12,A0 BUZZER=A1"

static void expect_to_be_sent_away(const char *problem)
{
    visit_until(problem);
    visit_until("give the pins yourself, as LEDS= and BUTTONS=");
    assert_int_equal(visit_printed("make flash"), 0);
}

TEST(two_colours_and_six_are_told_to_give_their_pins)
{
    struct wiring wiring = visit_wiring("LEDS=2,3 BUTTONS=5,6");
    visit_begin(wiring);
    expect_to_be_sent_away("only two buttons");
    visit_expect_safe(wiring);

    wiring = visit_wiring(SIX);
    visit_begin(wiring);
    expect_to_be_sent_away("Problem: D12 seems to be a fifth button");
    visit_expect_safe(wiring);
}

TEST(six_colours_get_no_answer_even_if_only_four_buttons_are_shown)
{
    visit_begin(visit_wiring(SIX));
    person.skims = true;
    expect_to_be_sent_away("lights all the LEDs");
    assert_null(uno_fault(uno));
}

TEST(a_slow_hand_that_holds_or_presses_twice)
{
    struct wiring wiring = visit_wiring("sik");
    visit_begin(wiring);
    person.reaction = UNO_MS(3500);
    person.hold = UNO_MS(1500);
    visit_finish(wiring);

    visit_begin(wiring);
    person.presses_twice = true;
    person.gap = UNO_MS(450);
    visit_finish(wiring);
    assert_int_equal(visit_printed("Problem"), 0);
}

TEST(buttons_held_from_power_on)
{
    struct wiring wiring = visit_wiring("BUTTONS_TO=gnd");
    visit_begin(wiring);
    uno_press_at(uno, 0, 1, UNO_S(10));
    uno_press_at(uno, 0, 4, UNO_S(10));
    uno_run(uno, UNO_S(11));
    visit_finish(wiring);
}

TEST(lamps_are_dark_while_nobody_answers)
{
    struct wiring wiring = visit_wiring("LEDS_ON=low LEDS_OFF=driven");
    visit_begin(wiring);
    visit_until("Is the LED beside button 3");
    assert_int_equal(uno_leds(uno) & ~4U, 0);
    assert_true(uno_run_until_text(uno, "Paused", UNO_S(65)));
    size_t lights = uno_count(uno, UNO_LIGHTS);
    uno_run(uno, UNO_S(5));
    assert_int_equal(uno_leds(uno), 0);
    assert_int_equal(uno_count(uno, UNO_LIGHTS), lights);
    visit_finish(wiring);
}

TEST(step_1_releases_every_pin_when_nobody_answers)
{
    struct wiring wiring = visit_wiring("d5");
    visit_begin(wiring);
    assert_true(uno_run_until_text(uno, "> Stopped", UNO_S(310)));
    size_t drives = uno_count(uno, UNO_DRIVES);
    uno_serial_clear(uno);
    assert_true(uno_run_until_text(uno, "> Stopped", UNO_S(61)));
    assert_int_equal(uno_count(uno, UNO_DRIVES), drives);
    for (int pin = 2; pin < PIN_COUNT; pin++) {
        assert_int_equal(uno_drive(uno, pin), UNO_RELEASED);
    }
}

static void finish_with_slip(struct wiring wiring, int slip_at)
{
    visit_begin(wiring);
    person.slip_at = slip_at;
    visit_finish(wiring);
}

// The person slips at each press in turn, and puts right only what the finder asks again. Step 1
// does not depend on the other parts, so only the first circuit has slips there.
TEST(one_wrong_press_anywhere)
{
    static const char *const circuits[] = {
        "sik3",
        "d5",
        "LEDS=2,3,4 BUZZER=none BUTTONS=9,10,11 LEDS_ON=low",
        "WIRING=d5 LEDS_OFF=driven SOUND=beeper",
        "LEDS=2,3,4 BUZZER=5 BUTTONS=9,10,11 LEDS_ON=low LEDS_OFF=driven SOUND=beeper-low",
        "LEDS=2,3,4 BUZZER=5,6 BUTTONS=9,10,11 SOUND=beeper-low",
    };
    int slips = 0;
    for (size_t i = 0; i < COUNT(circuits); i++) {
        struct wiring wiring = visit_wiring(circuits[i]);
        finish_with_slip(wiring, 0);
        int presses = person.presses;
        for (int at = i == 0 ? 1 : 2 * wiring_colours(&wiring) + 1; at <= presses; at++, slips++) {
            finish_with_slip(wiring, at);
        }
    }
    printf("%d runs with one wrong press\n", slips);
}

TEST(one_wrong_answer_that_would_change_the_options)
{
    static const struct {
        const char *circuit, *question;
    } slips[] = {
        {"d5", "Is any LED still"},
        {"d5", "Do you hear beeps,"},
        {"WIRING=d5 LEDS_OFF=driven", "Is any LED still"},
        {"WIRING=d5 SOUND=beeper", "Do you hear beeps,"},
        {"BUZZER=2,3", "against"}, // the only split by one bit that parts them
    };
    for (size_t i = 0; i < COUNT(slips); i++) {
        struct wiring wiring = visit_wiring(slips[i].circuit);
        visit_begin(wiring);
        visit_until(slips[i].question);
        person.slip_at = person.presses + 1;
        visit_finish(wiring);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pins_tied_to_the_rails_are_let_go_and_named),
        cmocka_unit_test(extra_buttons_pressed_during_the_tone),
        cmocka_unit_test(extra_buttons_pressed_during_a_blink),
        cmocka_unit_test(a_short_that_begins_under_a_tone_on_one_pin),
        cmocka_unit_test(a_pin_that_is_wrong_for_15_us_is_kept),
        cmocka_unit_test(a_pin_has_8_us_to_fall),
        cmocka_unit_test(buttons_with_capacitors_are_found_and_the_ram_suffices),
        cmocka_unit_test(buttons_that_cannot_be_used_are_explained),
        cmocka_unit_test(a_buzzer_on_d13_is_found),
        cmocka_unit_test(two_colours_and_six_are_told_to_give_their_pins),
        cmocka_unit_test(six_colours_get_no_answer_even_if_only_four_buttons_are_shown),
        cmocka_unit_test(one_wrong_answer_that_would_change_the_options),
    };
    const struct CMUnitTest long_tests[] = {
        cmocka_unit_test(a_buzzer_that_reads_back_wrong_gets_advice),
        cmocka_unit_test(a_button_with_no_led_is_explained),
        cmocka_unit_test(a_slow_hand_that_holds_or_presses_twice),
        cmocka_unit_test(buttons_held_from_power_on),
        cmocka_unit_test(lamps_are_dark_while_nobody_answers),
        cmocka_unit_test(step_1_releases_every_pin_when_nobody_answers),
        cmocka_unit_test(one_wrong_press_anywhere),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    return failed + (whole() ? cmocka_run_group_tests(long_tests, NULL, NULL) : 0);
}
