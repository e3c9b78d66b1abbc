// Wirings from options.
#include "support.h"

static struct wiring parsed(const char *text)
{
    struct wiring wiring;
    if (!wiring_parse(text, &wiring)) {
        fail_msg("%s", uno_error());
    }
    return wiring;
}

static void options_change_a_named_wiring_wherever_its_name_stands(void **state)
{
    (void)state;
    assert_int_equal(parsed("").leds[0], 5);
    assert_int_equal(parsed("").buzzer_second, NO_PIN);
    assert_int_equal(parsed("SIK3").buzzer_second, 7);
    assert_int_equal(parsed("sik3").buttons_to, BUTTONS_TO_GND);
    struct wiring wiring = parsed(" buzzer=a0  Buttons_To=5V wiring=sik3 ");
    assert_int_equal(wiring.leds[2], 13);
    assert_int_equal(wiring.buzzer, PIN_A0);
    assert_int_equal(wiring.buzzer_second, NO_PIN);
    assert_int_equal(wiring.buttons_to, BUTTONS_TO_5V);
    assert_int_equal(wiring_colours(&wiring), 4);
}

static void parts_may_be_missing(void **state)
{
    (void)state;
    struct wiring wiring = parsed("sik3 LEDS=7,D6,5 BUTTONS=2,3,4 BUZZER=None");
    assert_int_equal(wiring_colours(&wiring), 3);
    assert_memory_equal(wiring.leds, ((int[]){7, 6, 5, NO_PIN}), 4 * sizeof(int));
    assert_memory_equal(wiring.buttons, ((int[]){2, 3, 4, NO_PIN}), 4 * sizeof(int));
    assert_int_equal(wiring.buzzer, NO_PIN);
    assert_int_equal(wiring.buzzer_second, NO_PIN);
}

static void the_buttons_count_the_colours(void **state)
{
    (void)state;
    struct wiring wiring = parsed("LEDS=2,3 BUTTONS=5,6");
    assert_int_equal(wiring_colours(&wiring), 2);
    wiring = parsed("LEDS=2,3,4,5,6,7,8,9 BUTTONS=10,11,12,A0,A1,A2,A3,A4 BUZZER=13,A5");
    assert_int_equal(wiring_colours(&wiring), 8);
    assert_int_equal(wiring_leds(&wiring), 8);
    assert_int_equal(wiring.buttons[7], PIN_A4);
    wiring = parsed("LEDS=None BUTTONS=5,6,7,8,9");
    assert_int_equal(wiring_colours(&wiring), 5);
    assert_int_equal(wiring_leds(&wiring), 0);
}

static void two_options_choose_the_leds_circuit(void **state)
{
    (void)state;
    assert_int_equal(parsed("LEDS_ON=high LEDS_OFF=released").led_circuit, LEDS_TO_GND);
    assert_int_equal(parsed("SOUND=off").buzzer_kind, BUZZER_PASSIVE);
    assert_int_equal(parsed("sound=Beeper").buzzer_kind, BUZZER_BEEPS_ON_HIGH);
    assert_int_equal(parsed("SOUND=beeper-low").buzzer_kind, BUZZER_BEEPS_ON_LOW);
    assert_int_equal(parsed("LEDS_ON=low").led_circuit, LEDS_FROM_5V);
    assert_int_equal(parsed("LEDS_OFF=driven").led_circuit, LAMPS_ON_HIGH);
    assert_int_equal(parsed("LEDS_OFF=DRIVEN LEDS_ON=Low").led_circuit, LAMPS_ON_LOW);
}

static void a_bad_option_is_named_and_changes_nothing(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"d6 d5", "no wiring 'd6'"},
        {"WIRING=", "no wiring ''"},
        {"LOCKED=1", "'LOCKED' is no option"},
        {"LEDS=", "LEDS takes 2 to 8 pins or none, not 0"},
        {"LEDS=2,3,5,6,7,8,13,A0,A1", "LEDS takes 2 to 8 pins or none, not 9"},
        {"BUTTONS=9", "BUTTONS takes 2 to 8 pins, not 1"},
        {"BUTTONS=none", "BUTTONS: 'none' is not"},
        {"LEDS=2,3,5,6,7", "LEDS has 5 pins and BUTTONS has 4"},
        {"BUTTONS=2,3,A6", "BUTTONS: 'A6' is not"},
        {"BUTTONS=9,10,11", "LEDS has 4 pins and BUTTONS has 3"},
        {"BUZZER=2,3,4", "BUZZER takes 1 or 2 pins, not 3"},
        {"BUZZER=4,4", "D4 is used twice"},
        {"LEDS=2,3,4,5", "give BUZZER another pin, or none"},
        {"BUTTONS_TO=3v3", "BUTTONS_TO is 5v or gnd"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        struct wiring wiring = parsed("wokwi");
        assert_false(wiring_parse(cases[i][0], &wiring));
        assert_holds(uno_error(), cases[i][1]);
        assert_int_equal(wiring.leds[0], 9);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(options_change_a_named_wiring_wherever_its_name_stands),
        cmocka_unit_test(parts_may_be_missing),
        cmocka_unit_test(the_buttons_count_the_colours),
        cmocka_unit_test(two_options_choose_the_leds_circuit),
        cmocka_unit_test(a_bad_option_is_named_and_changes_nothing),
    };
    return cmocka_run_group_tests_name("wirings", tests, NULL, NULL);
}
