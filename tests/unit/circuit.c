// Telling which way the buttons are wired.
#include "support/timeline.h"

static const simon_settings steady = {SIMON_SOLO, SIMON_STEADY, 100, SIMON_SOUND_ON, SEED};

static void power_on(simon_config config, enum breadboard breadboard, unsigned held)
{
    eeprom_fill(EEPROM_BLANK);
    rig_surroundings = (struct surroundings){.breadboard = breadboard, .held = (uint8_t)held};
    rig_power_on(config, true);
}

static simon_way way_of(enum breadboard breadboard)
{
    return breadboard == TO_5V ? SIMON_TO_5V : SIMON_TO_GND;
}

static void confirm_the_way(void)
{
    tap(1);
    rig_update();
    simon_new_game(&rig.toy, &rig.kit);
    rig_update();
}

static void set_contacts(unsigned contacts)
{
    rig_set_contacts(contacts);
    rig_run(SIMON_CHARGE_MS + 2);
}

// A pin that floats falls by itself, which the rig's own pins never do.
static void drift_low(unsigned pins)
{
    rig.readings.high &= (uint8_t)~pins;
    rig_update();
    rig_run(SIMON_CHARGE_MS + 2);
}

TEST(each_circuit_plays_with_the_pull_ups_that_it_needs)
{
    for (enum breadboard breadboard = 0; breadboard < BREADBOARDS; breadboard++) {
        power_on(rig_config(steady), breadboard, 0);
        confirm_the_way();
        play_rounds(1, 4);
        assert_int_equal(rig.output.pins.pull_ups, breadboard == TO_5V ? 0 : ALL_LEDS);
    }
}

TEST(one_held_button_does_not_fool_it)
{
    for (enum breadboard breadboard = 0; breadboard < BREADBOARDS; breadboard++) {
        for (int colour = 1; colour <= 4; colour++) {
            power_on(rig_config(steady), breadboard, LED(colour));
            assert_int_equal(rig.toy.circuit.way, way_of(breadboard));
            assert_int_equal(simon_circuit_sensed_closed(&rig.toy.circuit, &rig.config),
                             LED(colour));
        }
    }
}

TEST(a_tie_takes_the_usual_way)
{
    const unsigned ties[] = {3, 5, 6, 9, 10, 12};
    simon_config config = rig_config(steady);
    for (size_t i = 0; i < 2 * COUNT(ties); i++) {
        config.usual_way = i % 2 ? SIMON_TO_GND : SIMON_TO_5V;
        power_on(config, TO_5V, ties[i / 2]);
        assert_int_equal(rig.toy.circuit.way, config.usual_way);
        assert_int_equal(simon_circuit_sensed_closed(&rig.toy.circuit, &rig.config),
                         i % 2 ? 15 - ties[i / 2] : ties[i / 2]);
    }
}

TEST(a_fixed_way_stands_whatever_the_pins_show)
{
    simon_config config = rig_config(steady);
    config.way_fixed = true;
    for (enum breadboard breadboard = 0; breadboard < BREADBOARDS; breadboard++) {
        config.usual_way = way_of(breadboard);
        for (unsigned held = 0; held <= ALL_LEDS; held++) {
            power_on(config, breadboard, held);
            assert_int_equal(rig.toy.circuit.way, config.usual_way);
            assert_int_equal(simon_circuit_sensed_closed(&rig.toy.circuit, &rig.config), held);
        }
    }
}

TEST(the_first_press_to_5v_is_not_kept_waiting)
{
    power_on(rig_config(steady), TO_5V, 0);
    press(2);
    assert_int_equal(rig.toy.buttons.down, LED(2));
}

TEST(a_spike_that_a_pull_up_keeps_high_is_no_press)
{
    power_on(rig_config(steady), TO_5V, 0);
    rig.readings.high = LED(2);
    rig_update();
    assert_int_equal(rig.toy.buttons.down | rig.toy.buttons.settling, 0);
    assert_int_equal(rig.toy.circuit.certainty, SIMON_WAY_GUESSED);
}

TEST(a_pin_that_drifts_twice_confirms_gnd_and_is_never_a_press)
{
    power_on(rig_config(steady), TO_GND, 0);
    for (int drifts = 1; drifts <= 2; drifts++) {
        drift_low(LED(3));
        assert_int_equal(rig.toy.buttons.closed, 0);
        assert_int_equal(rig.toy.circuit.certainty,
                         drifts == 2 ? SIMON_WAY_CONFIRMED : SIMON_WAY_GUESSED);
    }
    assert_int_equal(rig.output.pins.pull_ups, ALL_LEDS);
}

TEST(whatever_was_held_every_button_works_once_let_go)
{
    for (unsigned trial = 0; trial < BREADBOARDS * 16; trial++) {
        power_on(rig_config(steady), trial / 16, trial % 16);
        assert_int_equal(rig.toy.buttons.closed, 0);
        set_contacts(0);
        assert_int_equal(rig.toy.circuit.way, way_of(trial / 16));
        for (int colour = 1; colour <= 4; colour++) {
            set_contacts(LED(colour));
            assert_int_equal(rig.toy.buttons.down, LED(colour));
            set_contacts(0);
            assert_int_equal(rig.toy.buttons.down, 0);
        }
    }
}

TEST(a_way_confirmed_by_a_slip_is_put_right_when_the_game_is_over)
{
    power_on(rig_config((simon_settings){SIMON_SOLO, SIMON_CLASSIC, 100, SIMON_SOUND_ON, SEED}),
             TO_GND, ALL_LEDS);
    set_contacts(ALL_LEDS & ~LED(1));
    set_contacts(ALL_LEDS);
    set_contacts(0);
    assert_int_equal(rig.toy.circuit.way, SIMON_TO_5V);
    rig_run(6000);
    assert_int_equal(rig.toy.circuit.way, SIMON_TO_GND);
}

TEST(asleep_no_pull_up_works_against_a_pull_down)
{
    power_on(rig_config(steady), TO_5V, 0);
    rig_run(5000);
    assert_int_equal(rig.output.wait, SIMON_STOPPED);
    assert_int_equal(rig.output.pins.pull_ups, 0);
}

TEST(beside_a_held_button_pins_that_float_are_pulled_up_even_asleep)
{
    power_on(rig_config(steady), TO_GND, LED(1));
    drift_low(LED(3));
    drift_low(LED(3));
    rig_run(5000);
    assert_int_equal(rig.output.wait, SIMON_STOPPED);
    assert_int_equal(rig.output.pins.pull_ups, LED(1) | LED(3));
}

TEST(one_drift_is_not_counted_again_at_the_next_sensing)
{
    power_on(rig_config(steady), TO_GND, 0);
    drift_low(LED(3));
    simon_circuit_sense(&rig.toy.circuit);
    set_contacts(0);
    assert_int_equal(rig.toy.circuit.certainty, SIMON_WAY_GUESSED);
}

TEST(a_new_game_finds_a_wire_that_has_been_put_back)
{
    power_on(rig_config(steady), TO_5V, 0);
    set_contacts(LED(1)); // with its wire out, the pin reads high and drifts
    rig.toy.circuit.floating = LED(1);
    set_contacts(LED(1));
    set_contacts(0);
    assert_int_equal(rig.toy.buttons.closed, LED(1));
    simon_new_game(&rig.toy, &rig.kit);
    set_contacts(0);
    assert_int_equal(rig.toy.buttons.closed, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_circuit_plays_with_the_pull_ups_that_it_needs),
        cmocka_unit_test(one_held_button_does_not_fool_it),
        cmocka_unit_test(a_tie_takes_the_usual_way),
        cmocka_unit_test(a_fixed_way_stands_whatever_the_pins_show),
        cmocka_unit_test(the_first_press_to_5v_is_not_kept_waiting),
        cmocka_unit_test(a_spike_that_a_pull_up_keeps_high_is_no_press),
        cmocka_unit_test(a_pin_that_drifts_twice_confirms_gnd_and_is_never_a_press),
        cmocka_unit_test(whatever_was_held_every_button_works_once_let_go),
        cmocka_unit_test(a_way_confirmed_by_a_slip_is_put_right_when_the_game_is_over),
        cmocka_unit_test(asleep_no_pull_up_works_against_a_pull_down),
        cmocka_unit_test(beside_a_held_button_pins_that_float_are_pulled_up_even_asleep),
        cmocka_unit_test(one_drift_is_not_counted_again_at_the_next_sensing),
        cmocka_unit_test(a_new_game_finds_a_wire_that_has_been_put_back),
    };
    return cmocka_run_group_tests_name("circuit", tests, NULL, NULL);
}
