// The breadboard, and the record of what its outputs did.
#include "support.h"

static int read_buttons(void)
{
    uno_run(uno, UNO_MS(1));
    return probe_result(0);
}

static void hold(int button, bool down)
{
    uno_button_at(uno, uno_now(uno), button, down);
}

static void each_way_of_wiring_gives_its_levels(void **state)
{
    (void)state;
    open_probe(PROBE_INPUTS, BUTTONS_TO_5V);
    hold(2, true);
    assert_int_equal(read_buttons(), 0x2);
    open_probe(PROBE_INPUTS, BUTTONS_TO_GND_PULLUPS);
    hold(2, true);
    assert_int_equal(read_buttons(), 0xd);
    open_probe(PROBE_PULL_UPS, BUTTONS_TO_GND); // writes PORT all the time
    hold(2, true);
    assert_int_equal(read_buttons(), 0xd);
    assert_int_equal(probe_result(1), 0x3f); // the unused pins
}

static void a_pull_up_against_a_pull_down_is_no_sure_low(void **state)
{
    (void)state;
    open_probe(PROBE_PULL_UPS, BUTTONS_TO_5V);
    assert_int_equal(read_buttons(), 0);
    uno_press_at(uno, uno_now(uno), 1, UNO_US(100));
    assert_int_equal(read_buttons(), 0x1);
}

static void miswired_buttons_show_on_their_pins(void **state)
{
    (void)state;
    open_probe(PROBE_INPUTS, BUTTONS_TO_5V);
    uno_break_button(uno, 1, UNO_STUCK);
    uno_break_button(uno, 2, UNO_DEAD);
    uno_swap_buttons(uno, 3, 4);
    hold(2, true);
    hold(3, true);
    assert_int_equal(read_buttons(), 0x9);
    uno_move_button(uno, 3, PIN_A2);
    read_buttons();
    assert_true(probe_result(1) & 0x4);
}

static int edges_while_floating(uint32_t seed)
{
    open_probe(PROBE_COUNT_EDGES, BUTTONS_TO_5V);
    uno_seed(uno, seed);
    uno_break_button(uno, 1, UNO_NO_RESISTOR);
    uno_press_at(uno, UNO_MS(1), 1, UNO_MS(1));
    uno_run(uno, UNO_US(3900));
    assert_int_equal(probe_result(0), 1); // the charge outlasts the press
    uno_run(uno, UNO_S(4));
    return probe_result(0);
}

static void a_floating_pin_keeps_its_charge_then_picks_up_seeded_noise(void **state)
{
    (void)state;
    int edges = edges_while_floating(1);
    assert_in_range(edges, 150, 240);
    assert_int_equal(edges_while_floating(1), edges);
    assert_int_not_equal(edges_while_floating(2), edges);
}

static void bounce_and_spikes_make_edges(void **state)
{
    (void)state;
    open_probe(PROBE_COUNT_EDGES, BUTTONS_TO_5V);
    uno_spike_at(uno, UNO_MS(1), 1, UNO_US(50));
    uno_set_bounce(uno, 0, UNO_MS(10));
    uno_press_at(uno, UNO_MS(10), 1, UNO_MS(10));
    uno_run_to(uno, UNO_MS(19));
    assert_int_equal(probe_result(0), 3);
    uno_run_to(uno, UNO_US(30010));
    int edges = probe_result(0);
    assert_in_range(edges, 14, 40);
    assert_int_equal(edges % 2, 0);
    uno_run(uno, UNO_S(1));
    assert_int_equal(probe_result(0), edges);
}

static void hum_is_a_spike_in_each_period_while_it_lasts(void **state)
{
    (void)state;
    open_probe(PROBE_COUNT_EDGES, BUTTONS_TO_5V);
    uno_hum_at(uno, UNO_MS(1), 1, UNO_MS(2), 50, UNO_MS(100));
    uno_run_to(uno, UNO_MS(22));
    assert_int_equal(probe_result(0), 3);
    uno_run(uno, UNO_S(1));
    assert_int_equal(probe_result(0), 10);
}

static void a_capacitor_delays_the_release(void **state)
{
    (void)state;
    open_built("sim/probe-atmega328p.elf", BUTTONS_TO_5V, true);
    uno_eeprom(uno)[0] = PROBE_COUNT_EDGES;
    uno_press_at(uno, UNO_MS(1), 1, UNO_MS(1));
    uno_run_to(uno, UNO_US(2850));
    assert_int_equal(probe_result(0), 1);
    uno_run_to(uno, UNO_US(2950));
    assert_int_equal(probe_result(0), 2);
}

static void pressing_against_an_output_is_a_short(void **state)
{
    (void)state;
    open_probe(PROBE_DRIVE_BUTTON, BUTTONS_TO_5V);
    uno_press_at(uno, UNO_MS(5), 1, UNO_MS(1));
    uno_run(uno, UNO_MS(4));
    assert_null(uno_fault(uno));
    uno_run(uno, UNO_MS(4));
    assert_holds(uno_fault(uno), "at 5.000 ms, D9 is shorted");
}

static void an_led_is_lit_only_when_driven_high(void **state)
{
    (void)state;
    open_probe(PROBE_LED_PULL_UP, BUTTONS_TO_5V);
    uno_run(uno, UNO_MS(5));
    assert_int_equal(uno_count(uno, UNO_LIGHTS), 1);
    const struct uno_event *light = uno_event(uno, UNO_LIGHTS, 0);
    assert_int_equal(light->colour, 1);
    assert_in_range(light->end - light->start, UNO_US(2000), UNO_US(2001));
    assert_int_equal(uno_count(uno, UNO_DRIVES), 3);
    assert_int_equal(uno_event(uno, UNO_DRIVES, 2)->drive, UNO_PULLED_UP);
}

static void sbi_on_a_pin_register_toggles_one_pin(void **state)
{
    (void)state;
    open_probe(PROBE_TOGGLE, BUTTONS_TO_5V);
    uno_run(uno, UNO_MS(1));
    assert_int_equal(uno_leds(uno), 0x3);
    uno_power_off(uno, 0);
    assert_int_equal(uno_leds(uno), 0);
}

static void tones_are_told_apart_by_pitch(void **state)
{
    (void)state;
    open_probe(PROBE_TONES, BUTTONS_TO_5V);
    uno_run(uno, UNO_MS(300));
    assert_int_equal(uno_count(uno, UNO_TONES), 2);
    for (size_t i = 0; i < 2; i++) {
        const struct uno_event *tone = uno_event(uno, UNO_TONES, i);
        assert_float_equal(tone->hz, (i ? 400 : 500), 0.1);
        assert_in_range(tone->end - tone->start, UNO_MS(98), UNO_MS(102));
    }
    assert_float_equal(uno_pitch(uno), 0, 0);
}

static void a_trace_keeps_only_its_newest_events(void **state)
{
    (void)state;
    open_probe(PROBE_TOGGLE, BUTTONS_TO_5V);
    while (uno_count(uno, UNO_LIGHTS) < UNO_TRACE_KEPT + 2) {
        uno_reset(uno);
        uno_run(uno, UNO_US(130));
    }
    assert_null(uno_event(uno, UNO_LIGHTS, 1));
    assert_int_equal(uno_first_since(uno, UNO_LIGHTS, 0), 2);
    assert_int_equal(uno_event(uno, UNO_LIGHTS, UNO_TRACE_KEPT + 1)->end, UNO_NEVER);
    assert_null(uno_event(uno, UNO_LIGHTS, UNO_TRACE_KEPT + 2));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_way_of_wiring_gives_its_levels),
        cmocka_unit_test(a_pull_up_against_a_pull_down_is_no_sure_low),
        cmocka_unit_test(miswired_buttons_show_on_their_pins),
        cmocka_unit_test(a_floating_pin_keeps_its_charge_then_picks_up_seeded_noise),
        cmocka_unit_test(bounce_and_spikes_make_edges),
        cmocka_unit_test(hum_is_a_spike_in_each_period_while_it_lasts),
        cmocka_unit_test(a_capacitor_delays_the_release),
        cmocka_unit_test(pressing_against_an_output_is_a_short),
        cmocka_unit_test(an_led_is_lit_only_when_driven_high),
        cmocka_unit_test(sbi_on_a_pin_register_toggles_one_pin),
        cmocka_unit_test(tones_are_told_apart_by_pitch),
        cmocka_unit_test(a_trace_keeps_only_its_newest_events),
    };
    return cmocka_run_group_tests_name("virtual breadboard", tests, NULL, NULL);
}
