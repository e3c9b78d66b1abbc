// The finder's dialogue, as timelines. The buttons are on D9 to D12, and the LEDs on D5 to D8.
#include "desk.h"

#include <stdio.h>

#define YES_OR_NO " Button 1 = yes, 2 = no, 3 = go back.\n"
#define FIFTH " If you have a button 5, press that.\n"
#define LEDS (PIN(5) | PIN(6) | PIN(7) | PIN(8))
#define SPARE (PIN(2) | PIN(3) | PIN(4) | PIN(13) | (pin_set)0x3F << A0)

static void reach_buttons(uint8_t fourth, simon_rail rail)
{
    begin(9, 10, 11, fourth, rail);
    await("> Press button 1, and let go.\n", 9000);
}

static void reach_leds(void)
{
    reach_buttons(12, SIMON_TO_GND);
    press("12341234");
    await("> Are all your LEDs dark?", 1000);
}

static void await_pin(uint8_t pin)
{
    char text[32];
    snprintf(text, sizeof text, "> Trying D%d.", pin);
    await(text, 60000);
}

static void find_led(uint8_t pin, char button)
{
    await_pin(pin);
    press((char[]){button, '1', '\0'});
}

static void reach_levels(void)
{
    reach_leds();
    press("1");
    for (uint8_t colour = 0; colour < SIMON_USUAL_COLOURS; colour++) {
        find_led((uint8_t)(5 + colour), (char)('1' + colour));
    }
    expect_said("LED 4 is on D8.\n> Are all your LEDs lit?");
}

static void reach_buzzer(void)
{
    reach_levels();
    press("12");
    expect_said("Sounding D2 D3 D4 D13 A0 A1 A2 A3 A4 A5.\n> Do you hear the buzzer?");
}

// --- The buttons

TEST(it_warns_first_and_touches_no_pin_for_eight_seconds)
{
    begin(9, 10, 11, 12, SIMON_TO_GND);
    expect_said("> First unplug any relay, lock or motor");
    for (int ms = 0; ms < 7900; ms++, pass(1)) {
        assert_int_equal(desk.output.pulled_up, 0);
    }
    await("> Press button 1", 400);
    press("1234123");
    pass(100000);
    assert_int_equal(desk.ever_driven, 0);
}

TEST(each_button_is_pressed_twice)
{
    reach_buttons(12, SIMON_TO_5V);
    press("1");
    expect_exactly("Button 1 is on D9.\n> Press button 2, and let go.\n");
    press("234");
    expect_said("Button 4 is on D12.\n> Press button 1 again, to be sure." FIFTH);
    press("1234");
    await("Step 2 of 3", 1000);
}

TEST(a_spike_is_no_press_and_a_double_press_is_one)
{
    reach_buttons(12, SIMON_TO_GND);
    pass(600);
    flip(9, 30);
    expect_silence(1000);
    flip(9, 60);
    pass(200);
    flip(9, 60);
    expect_exactly("Button 1 is on D9.\n> Press button 2, and let go.\n");
    expect_silence(5000);
}

TEST(a_pin_that_flickers_or_changes_for_good_is_no_button)
{
    static const int noises[] = {2, 10, 25, 50, 90};
    for (size_t i = 0; i < COUNT(noises); i++) {
        reach_buttons(12, SIMON_TO_GND);
        desk.noisy = LEDS;
        desk.noise = noises[i];
        pass(1000);
        flip(2, 12000);
        expect_silence(5000);
        press("12341234");
        await("Step 2 of 3", 1000);
    }
}

TEST(a_pin_that_once_passes_for_a_button_is_found_out)
{
    reach_buttons(12, SIMON_TO_GND);
    pass(600);
    flip(5, 100);
    press("2341");
    expect_said("another pin passed for one. Start again.");
    press("12341234");
    expect_said("> Touch nothing");
    await("These pins answered too: D5.", 12500);
    assert_int_equal(desk.ever_driven, 0);
    press("11");
    await_pin(5);
}

TEST(a_burst_of_flicker_that_ends_like_a_press_is_none)
{
    reach_buttons(12, SIMON_TO_GND);
    pass(600);
    for (int flickers = 0; flickers < 4; flickers++) {
        flip(5, 22);
        pass(22);
    }
    flip(5, 100);
    expect_silence(2000);
}

// D5 dips for 80 ms, once in each period.
static void dip(int times, unsigned period_ms)
{
    while (times--) {
        pass(period_ms - 80);
        flip(5, 80);
    }
}

TEST(a_pin_that_keeps_restarting_step_1_is_named)
{
    for (unsigned period = 4000; period <= 8000; period += 4000) {
        reach_buttons(12, SIMON_TO_GND);
        dip(4, period);
        expect_said("> Touch nothing");
        press("1"); // a hand that was already on its way
        dip(10000 / (int)period, period);
        await("still answered: D5.\n  If an LED or a sensor is on one, pull that wire out", 5000);
        press("12341234");
        await("These pins answered too: D5.", 1000);
        assert_int_equal(desk.ever_driven, 0);
        press("1");
        expect_said("Step 2 of 3");
    }
}

TEST(a_pin_that_takes_a_buttons_place_in_both_rounds_is_found_out)
{
    static const simon_rail ways[] = {SIMON_TO_GND, SIMON_TO_5V}; // resting like it, and unlike
    for (size_t i = 0; i < COUNT(ways); i++) {
        reach_buttons(12, ways[i]);
        press("221");
        dip(1, 700);
        press("341");
        dip(1, 700);
        press("34");
        expect_said("> Touch nothing");
        dip(2, 4000);
        await("still answered: D5.", 5000);
        assert_int_equal(desk.ever_driven, 0);
    }
}

TEST(a_button_that_was_left_out_is_asked_about)
{
    reach_buttons(12, SIMON_TO_GND);
    press("44123123");
    await("too: D12.\nThey will be tried as LEDs", 14000);
    await("> Does your game have just 3 buttons?", 21000);
    press("2");
    expect_said("> Press button 1, and let go.");
    assert_int_equal(desk.ever_driven, 0);
    press("12341234");
    await("Step 2 of 3", 1000);
}

TEST(a_button_pressed_again_takes_all_back)
{
    reach_buttons(12, SIMON_TO_GND);
    press("133");
    assert_false(said("Problem"));
    expect_said("Starting over, as D11 answered twice.");
    press("133");
    expect_said("Problem: D11 answered twice, so we start again.\n  If that was two buttons");

    static const char *const in_second_round[] = {"12344", "1234122", "12311"};
    for (size_t i = 0; i < COUNT(in_second_round); i++) {
        reach_buttons(12, SIMON_TO_GND);
        press(in_second_round[i]);
        assert_false(said("Problem"));
        expect_said("Starting over");
        press("1");
        expect_said("Button 1 is on D9.");
    }
}

TEST(a_fourth_button_gets_a_second_chance)
{
    reach_buttons(12, SIMON_TO_GND);
    press("1231");
    expect_said("> Press button 2 again, to be sure. If you do have a button 4, press that.\n");
    press("4");
    expect_exactly("Button 4 is on D12.\n> Press button 1 again, to be sure." FIFTH);

    reach_buttons(9, SIMON_TO_GND);
    press("12344");
    expect_said("Starting over, as D9 answered twice");
}

TEST(another_order_the_second_time_starts_again)
{
    reach_buttons(12, SIMON_TO_GND);
    press("12342");
    expect_said("Problem: D10 is not the pin that answered before, so we start again.");
}

TEST(a_slip_that_looks_like_two_buttons_does_no_harm)
{
    reach_buttons(12, SIMON_TO_GND);
    press("12");
    expect_said("> Press button 3, and let go. If you have only two, press button 1 again.\n");
    press("1");
    expect_said("only two buttons.\n  The finder knows only three or four colours.");
    press("12341234");
    await("Step 2 of 3", 1000);
}

TEST(a_fifth_button_is_remembered_when_it_is_left_out)
{
    reach_buttons(12, SIMON_TO_GND);
    press("1234");
    pass(700);
    flip(A0, 100);
    expect_said("Problem: A0 seems to be a fifth button.\n  The finder knows only three or four");
    press("12341234");
    await("> Does your game have just 4 buttons?", 14000);
    press("2");
    expect_said("give the pins yourself, as LEDS= and BUTTONS=.\n> Press button 1, and let go.");
    assert_int_equal(desk.ever_driven, 0);
}

TEST(two_pins_at_once_are_named)
{
    reach_buttons(12, SIMON_TO_GND);
    pass(600);
    desk.high ^= PIN(A5);
    flip(9, 100);
    desk.high ^= PIN(A5);
    expect_said("Problem: several pins answered at once: D9 A5.");
}

TEST(buttons_wired_both_ways_are_named_and_nothing_is_driven)
{
    reach_buttons(12, SIMON_TO_GND);
    desk.high &= ~PIN(10);
    pass(11000);
    press("12341234");
    await("These read low, and the others high: D10.", 3000);
    await("> Let go of all the buttons.", 21000);
    assert_int_equal(desk.ever_driven, 0);
    desk.high |= PIN(10);
    await("Step 2 of 3", 1000);
}

TEST(with_no_press_it_gives_advice)
{
    reach_buttons(12, SIMON_TO_GND);
    expect_silence(19000);
    for (int times = 0; times < 6; times++) {
        await("Problem: no button answered.", 61000);
    }
    press("1");
    expect_said("Button 1 is on D9.");
}

TEST(step_1_stops_its_pull_ups_after_five_minutes_even_if_a_pin_keeps_answering)
{
    for (int dips = 0; dips <= 70; dips += 70) {
        reach_buttons(12, SIMON_TO_GND);
        dip(dips, 4000);
        pass(290000 - 4000 * (unsigned)dips);
        assert_false(said("> Stopped"));
        await("> Stopped. To go on, press the board's reset button.", 11000);
        for (int ms = 0; ms < 130000; ms++, pass(1)) {
            assert_int_equal(desk.output.pulled_up, 0);
        }
        expect_said("> Stopped");
        assert_int_equal(desk.ever_driven, 0);
    }
}

// --- The LEDs

TEST(a_pin_blinks_at_both_levels_and_is_left_dark)
{
    reach_leds();
    press("1");
    await_pin(3);
    await_change();
    expect_drive(0, PIN(3), 0, SHOW_BLINK_MS);
    expect_drive(PIN(3), 0, 0, SHOW_BLINK_MS);
    while (desk.output.drive.high != PIN(4)) {
        pin_set low = desk.output.drive.low;
        await_change();
        assert_true(desk.output.drive.high != PIN(4) || low == PIN(3));
    }
}

TEST(a_late_press_finds_the_pin_before)
{
    reach_leds();
    press("1");
    await_pin(6);
    press("12");
    expect_said("Is the LED beside button 1 blinking?");
    assert_int_equal(desk.output.drive.high | desk.output.drive.low, PIN(5));
    press("1");
    expect_said("LED 1 is on D5. To take that back, press button 3, and again when asked.\n"
                "> Trying D6.");
    press("33");
    expect_said("Going back.\n> Is the LED beside button 1 blinking?");
}

TEST(a_press_counts_while_the_next_pin_is_announced)
{
    reach_leds();
    press("1");
    await_pin(5);
    pass(2510);
    flip(9, 40);
    expect_said("> Trying D6. If an LED blinks, press the button beside it. If not, wait.\n"
                "> Is the LED beside button 1");
}

TEST(a_wrong_button_loses_no_pin)
{
    reach_leds();
    press("1");
    await_pin(5);
    press("222");
    expect_said("> Trying D4.");
    find_led(5, '1');
    expect_said("LED 1 is on D5.");
}

TEST(missing_leds_are_named_after_a_slower_lap)
{
    reach_leds();
    press("1");
    find_led(6, '2');
    await("more slowly.\n> Trying D2.", 30000);
    expect_silence(4800);
    await("Problem: button 1 on D9 has no LED.\nProblem: button 3 on D11 has no LED.\n", 70000);
    expect_drive(0, 0, 0, 1000);
    press("1");
    expect_said("> Trying D2.");
}

TEST(the_level_is_found_with_all_the_leds)
{
    reach_levels();
    expect_drive(LEDS, 0, 0, 1000);
    press("2");
    expect_said("> Are all your LEDs lit now?");
    expect_drive(0, LEDS, 0, 1000);
    press("2");
    expect_said("Problem: neither a high nor a low on D5 D6 D7 D8 lights all the LEDs.");
    press("31");
    expect_said("> Is any LED still brightly lit?");
    expect_drive(0, 0, 0, 1000);
}

// --- The buzzer

TEST(the_tone_comes_in_bursts_and_lamps_are_held_dark)
{
    reach_levels();
    press("112");
    expect_said("Do you hear the buzzer?");
    await_change();
    expect_drive(0, LEDS, 0, SHOW_REST_MS);
    expect_drive(SPARE, LEDS, SPARE, SHOW_SOUND_MS);
}

static bool sounds(uint8_t first, uint8_t second)
{
    while (desk.output.drive.swinging == 0) {
        await_change();
    }
    finder_drive drive = desk.output.drive;
    pin_set legs = pin_set_of(first) | pin_set_of(second);
    return second == SIMON_NO_PIN ? drive.swinging & legs : drive.high & legs && drive.low & legs;
}

// As someone would whose buzzer is on these pins, up to the first question about beeps.
static void answer_tones(uint8_t first, uint8_t second)
{
    for (int questions = 0; !said("An active buzzer beeps"); questions++) {
        assert_true(questions < 20);
        press(sounds(first, second) ? "1" : "2");
    }
}

TEST(every_pin_and_every_pair_is_found)
{
    static const uint8_t pins[] = {2, 3, 4, 13, A0, A1, A2, A3, A4, A5, SIMON_NO_PIN};
    for (size_t first = 0; first < COUNT(pins); first++) {
        for (size_t second = first + 1; second < COUNT(pins); second++) {
            reach_buzzer();
            answer_tones(pins[first], pins[second]);
            assert_int_equal(desk.output.drive.high, pin_set_of(pins[first]));
            assert_int_equal(desk.output.drive.low, pin_set_of(pins[second]));
        }
    }
}

TEST(a_wrong_no_neither_loses_the_buzzer_nor_gives_it_a_second_pin)
{
    for (int right = 0; right < 4; right++) {
        reach_buzzer();
        for (int question = 0; question < right; question++) {
            press(sounds(2, SIMON_NO_PIN) ? "1" : "2");
            expect_said("Do you hear");
        }
        press("2");
        answer_tones(2, SIMON_NO_PIN);
        assert_int_equal(desk.output.drive.high | desk.output.drive.low, PIN(2));
    }
}

// --- Any question

TEST(every_answer_can_be_taken_back)
{
    reach_buzzer();
    press("222222");
    expect_said("Buzzer: none. If you do have one, push it in, and press button 2");
    press("333333");
    expect_said("Going back.\nSounding D2 D3 D4 D13 A0 A1 A2 A3 A4 A5.\n");
    press("333");
    expect_said("Going back.\n> Is the LED beside button 4 blinking?");
    press("33333");
    expect_said("Step 1 of 3");
    expect_drive(0, 0, 0, 1000);
    press("12341234");
    await("Step 2 of 3", 1000);
}

// The second press begins `gap` after the first ends.
static void press_twice(uint8_t pin, unsigned hold, unsigned gap)
{
    pass(700);
    flip(pin, hold);
    pass(gap);
    flip(pin, 100);
}

TEST(a_double_press_answers_one_question)
{
    for (unsigned hold = 100; hold <= 1500; hold += 700) {
        for (unsigned gap = 50; gap <= 550; gap += 100) {
            reach_levels();
            press_twice(9, hold, gap);
            expect_exactly("> Is any LED still brightly lit?" YES_OR_NO);
        }
    }
}

TEST(a_press_before_a_long_question_has_been_read_is_no_answer)
{
    for (unsigned gap = 100; gap <= 700; gap += 100) {
        reach_buzzer();
        press("22222");
        expect_said("Do you hear");
        press_twice(10, 50, gap);
        assert_false(said("Is something wrong"));
        expect_said("> Do all LEDs go on and off?");
    }
}

TEST(a_press_that_is_no_answer_is_told_why)
{
    reach_levels();
    press("4");
    expect_said("Button 4 is no answer to this, so here it is again.\n> Are all your LEDs lit?");
    pass(700);
    desk.high ^= PIN(10);
    flip(9, 100);
    desk.high ^= PIN(10);
    expect_said("two buttons at once. Press just one.\n> Are all your LEDs lit?");
}

TEST(a_stuck_button_does_not_deafen_the_others_for_good)
{
    reach_levels();
    pass(700);
    desk.high ^= PIN(12);
    await("Problem: button 4 on D12 reads pressed.", 21000);
    press("1");
    expect_said("> Is any LED still brightly lit?");
}

static void reach_review(void)
{
    reach_buzzer();
    answer_tones(4, SIMON_NO_PIN);
    press("222");
    expect_said("> Do all LEDs go on and off, with beeps?");
}

static void expect_bursts(pin_set high, pin_set low, pin_set swinging)
{
    while ((desk.output.drive.high | desk.output.drive.low) != 0) {
        await_change();
    }
    expect_drive(0, 0, 0, SHOW_REST_MS / 2);
    await_change();
    expect_drive(high, low, swinging, SHOW_SOUND_MS);
}

TEST(the_review_drives_the_parts_as_the_game_would)
{
    reach_review();
    expect_bursts(LEDS | PIN(4), 0, PIN(4));
    press("331");
    expect_said("Buzzer: D4, active");
    expect_bursts(LEDS, PIN(4), 0);
    press("331");
    expect_said("Buzzer: D4, active");
    expect_bursts(LEDS | PIN(4), 0, 0);
}

TEST(a_pin_that_is_let_go_after_it_was_found_is_forgotten)
{
    reach_review();
    desk.let_go = PIN(4);
    expect_said("Sounding D2 D3 D13");
    press("3"); // to a question about D4
    expect_said("Sounding D2 D3 D13");
    press("222222");
    expect_said("Buzzer: none");

    reach_review();
    desk.let_go = PIN(6);
    expect_said("Problem: button 2 on D10 has no LED.");
}

TEST(a_no_to_the_findings_loses_only_what_is_said_to_be_wrong)
{
    reach_review();
    press("23");
    expect_said("Buzzer: D4, passive");
    press("2222");
    expect_said("Buzzer: D4, passive");
    press("221");
    expect_said("Step 3 of 3");
    press("331");
    expect_said("Step 2 of 3");
    press("331");
    expect_said("make flash WIRING=d5");
}

TEST(starting_over_forgets_the_answers)
{
    reach_review();
    press("2221");
    expect_said("Step 1 of 3");
    expect_drive(0, 0, 0, 1000);
    press("43214321");
    await("> Are all your LEDs dark?", 1000);
    press("2"); // now the third
    expect_said("Going back.\n\nStep 1 of 3");
}

TEST(more_answers_than_are_kept_do_no_harm)
{
    reach_buzzer();
    for (int times = 0; times < TRAIL_LENGTH; times++) {
        press("122222");
        expect_said("Problem: the sound was lost");
    }
    press("3");
    expect_exactly("Going back.\nSounding A5.\n> Do you hear the buzzer?" YES_OR_NO);
}

TEST(it_reminds_and_then_pauses_with_nothing_driven)
{
    reach_levels();
    expect_silence(19000);
    await("> Are all your LEDs lit?", 1500);
    desk.high ^= PIN(12);
    pass(500);
    expect_said("> Are all your LEDs lit?"); // button 4 is no answer
    await("Problem: button 4 on D12 reads pressed.", 21000);
    desk.high ^= PIN(12);
    await("If a press does nothing, a wire is loose.", 21000);
    await("> Paused", 21000);
    expect_drive(0, 0, 0, 200000);
    expect_said("> Paused");
    press("2");
    expect_exactly("> Are all your LEDs lit?" YES_OR_NO);
    expect_drive(LEDS, 0, 0, 1000);
}

TEST(pins_that_are_let_go_are_named_once_and_skipped)
{
    reach_leds();
    desk.let_go = PIN(2) | PIN(4);
    expect_said("Problem: D4 reads back wrong");
    press("1");
    expect_exactly("> Trying D3. If an LED blinks, press the button beside it. If not, wait.\n");
    await("> Trying D5.", 2600);
}

// --- The answer

TEST(a_named_wiring)
{
    reach_buzzer();
    answer_tones(4, SIMON_NO_PIN);
    press("222");
    expect_said("\nLEDs: D5 D6 D7 D8, lit by a high\nButtons: D9 D10 D11 D12, wired to GND\n"
                "Buzzer: D4, passive\n");
    press("1");
    expect_exactly("\nThis is the wiring called d5.\n"
                   "To put the game on this board, run:\n"
                   "  make flash WIRING=d5 BUTTONS_TO=gnd\n"
                   "Or use this line in a sketch:\n"
                   "  SimonSays simon(SimonSays::WiringD5, SimonSays::ButtonsToGround);\n"
                   "Done. To start again, press the board's reset button.\n");
    press("123");
    expect_silence(100000);
    assert_int_equal(desk.output.wait, SIMON_STOPPED);
    assert_int_equal(desk.output.pulled_up | desk.output.drive.high | desk.output.drive.low, 0);
}

TEST(three_colours_with_every_option)
{
    reach_buttons(SIMON_NO_PIN, SIMON_TO_5V);
    press("1231");
    expect_said("That was D9, button 1, so there are three colours.");
    press("23");
    await("> Are all your LEDs dark?", 1000);
    press("2");
    find_led(5, '3');
    find_led(6, '2');
    find_led(13, '1');
    press("2112");
    expect_said("Do you hear");
    answer_tones(4, A5);
    press("211");
    expect_said("run:\n"
                "  make flash LEDS=13,6,5 BUTTONS=9,10,11 BUZZER=A5,4 BUTTONS_TO=5v LEDS_ON=low "
                "LEDS_OFF=driven SOUND=beeper\n"
                "Or use this line in a sketch:\n"
                "  SimonSays simon({13, 6, 5}, {9, 10, 11}, {A5, 4}, SimonSays::ButtonsTo5V);\n"
                "And in its setup(), before simon.begin:\n"
                "  simon.setLeds(SimonSays::LedsOnLow, SimonSays::LedsOffDriven);\n"
                "  simon.setSound(SimonSays::Beeper);\n"
                "Done.");
    expect_drive(PIN(13) | PIN(6) | PIN(5), 0, 0, 100000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_warns_first_and_touches_no_pin_for_eight_seconds),
        cmocka_unit_test(each_button_is_pressed_twice),
        cmocka_unit_test(a_spike_is_no_press_and_a_double_press_is_one),
        cmocka_unit_test(a_pin_that_flickers_or_changes_for_good_is_no_button),
        cmocka_unit_test(a_pin_that_once_passes_for_a_button_is_found_out),
        cmocka_unit_test(a_button_pressed_again_takes_all_back),
        cmocka_unit_test(a_fourth_button_gets_a_second_chance),
        cmocka_unit_test(another_order_the_second_time_starts_again),
        cmocka_unit_test(a_slip_that_looks_like_two_buttons_does_no_harm),
        cmocka_unit_test(a_fifth_button_is_remembered_when_it_is_left_out),
        cmocka_unit_test(two_pins_at_once_are_named),
        cmocka_unit_test(buttons_wired_both_ways_are_named_and_nothing_is_driven),
        cmocka_unit_test(with_no_press_it_gives_advice),
        cmocka_unit_test(a_pin_blinks_at_both_levels_and_is_left_dark),
        cmocka_unit_test(a_late_press_finds_the_pin_before),
        cmocka_unit_test(a_wrong_button_loses_no_pin),
        cmocka_unit_test(missing_leds_are_named_after_a_slower_lap),
        cmocka_unit_test(the_level_is_found_with_all_the_leds),
        cmocka_unit_test(the_tone_comes_in_bursts_and_lamps_are_held_dark),
        cmocka_unit_test(every_pin_and_every_pair_is_found),
        cmocka_unit_test(a_wrong_no_neither_loses_the_buzzer_nor_gives_it_a_second_pin),
        cmocka_unit_test(every_answer_can_be_taken_back),
        cmocka_unit_test(starting_over_forgets_the_answers),
        cmocka_unit_test(more_answers_than_are_kept_do_no_harm),
        cmocka_unit_test(it_reminds_and_then_pauses_with_nothing_driven),
        cmocka_unit_test(pins_that_are_let_go_are_named_once_and_skipped),
        cmocka_unit_test(a_burst_of_flicker_that_ends_like_a_press_is_none),
        cmocka_unit_test(a_pin_that_keeps_restarting_step_1_is_named),
        cmocka_unit_test(a_pin_that_takes_a_buttons_place_in_both_rounds_is_found_out),
        cmocka_unit_test(a_button_that_was_left_out_is_asked_about),
        cmocka_unit_test(
            step_1_stops_its_pull_ups_after_five_minutes_even_if_a_pin_keeps_answering),
        cmocka_unit_test(a_press_counts_while_the_next_pin_is_announced),
        cmocka_unit_test(a_double_press_answers_one_question),
        cmocka_unit_test(a_press_before_a_long_question_has_been_read_is_no_answer),
        cmocka_unit_test(a_press_that_is_no_answer_is_told_why),
        cmocka_unit_test(a_stuck_button_does_not_deafen_the_others_for_good),
        cmocka_unit_test(the_review_drives_the_parts_as_the_game_would),
        cmocka_unit_test(a_pin_that_is_let_go_after_it_was_found_is_forgotten),
        cmocka_unit_test(a_no_to_the_findings_loses_only_what_is_said_to_be_wrong),
        cmocka_unit_test(a_named_wiring),
        cmocka_unit_test(three_colours_with_every_option),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
