// Which pins a sketch may choose, and that it then plays on them.
#include "sketch.h"

#include <string.h>

static const struct named {
    const char *name;
    int32_t wiring;
    const char *style;
} named[] = {
    {"d5", WIRING_D5, "style: arcade"},        {"d4", WIRING_D4, "style: steady"},
    {"wokwi", WIRING_WOKWI, "style: classic"}, {"sik", WIRING_SIK, "style: classic"},
    {"sik3", WIRING_SIK3, "style: classic"},
};

static void named_wiring_plays_in_its_style(void **state)
{
    const struct named *row = *state;
    struct script script = {row->wiring, EITHER_WAY, .calls = {DO(IN_SETUP, BEGIN_CONSOLE)}};
    sketch_open(&script, rig_wiring(row->name));
    rig_play(1, ROBOT_STOPS);
    assert_printed("Level cleared: 1", 1);
    assert_printed("Warning", 0);
    assert_true(uno_count(uno, UNO_TONES) > 0);
    assert_non_null(strstr(rig_type("status\n"), row->style));
}

static void own_pins_play(void **state)
{
    (void)state;
    struct script script = {
        OWN_PINS, EITHER_WAY, {2, 3, 13, 19, 14, 15, 16, 12, 9}, {DO(IN_SETUP, BEGIN_CONSOLE)}};
    sketch_open(
        &script,
        (struct wiring){{2, 3, 13, 19}, {14, 15, 16, 12}, 9, NO_PIN, .buttons_to = BUTTONS_TO_GND});
    rig_play(2, ROBOT_STOPS);
    assert_printed("LEDs: D2 D3 D13 A5\r\nButtons: A0 A1 A2 D12, wired to GND\r\nBuzzer: D9", 1);
    assert_printed("Level cleared: 2", 1);
}

static const struct circuit {
    const char *wiring;
    int32_t kind;
    int32_t pins[10];
    int32_t on_low;
    int32_t off_driven;
} circuits[] = {
    {"LEDS=2,3,4,5 BUTTONS=6,7,8,9 BUZZER=none", NO_BUZZER, {2, 3, 4, 5, 6, 7, 8, 9}, 0, 0},
    {"BUZZER=4,A0", TWO_PIN_BUZZER, {5, 6, 7, 8, 9, 10, 11, 12, 4, 14}, 0, 0},
    {"LEDS=7,6,5 BUTTONS=2,3,4 BUZZER=8 BUTTONS_TO=gnd",
     THREE_PINS,
     {7, 6, 5, 0, 2, 3, 4, 0, 8},
     0,
     0},
    {"LEDS_ON=low", OWN_PINS, {5, 6, 7, 8, 9, 10, 11, 12, 4}, 1, 0},
    {"LEDS_OFF=driven", OWN_PINS, {5, 6, 7, 8, 9, 10, 11, 12, 4}, 0, 1},
    {"LEDS_ON=low LEDS_OFF=driven", OWN_PINS, {5, 6, 7, 8, 9, 10, 11, 12, 4}, 1, 1},
};

// In add the robot's own steps take in every button.
static void other_circuits_play(void **state)
{
    const struct circuit *row = *state;
    struct wiring wiring = rig_wiring(row->wiring);
    struct script script = {row->kind, EITHER_WAY,
                            .calls = {SETUP(SET_LEDS, !row->on_low, row->off_driven),
                                      SETUP(SET_GAME, ADD), DO(IN_SETUP, BEGIN_CONSOLE)}};
    memcpy(script.pins, row->pins, sizeof script.pins);
    sketch_open(&script, wiring);
    robot.game = ROBOT_ADD;
    robot.period = UNO_MS(100);
    robot.hold = UNO_MS(50);
    rig_play(5, ROBOT_STOPS);
    assert_printed("Level cleared: 5", 1);
    assert_printed("Warning", 0);
    assert_int_equal(uno_count(uno, UNO_TONES) > 0, wiring.buzzer != NO_PIN);
    uno_run(uno, UNO_MS(300));
    assert_int_equal(uno_leds(uno), 0);
    for (int pin = 2; pin < PIN_COUNT; pin++) {
        assert_int_equal(pin_is_output(uno_drive(uno, pin)),
                         row->off_driven && pin >= 5 && pin <= 8);
    }
}

static void the_leds_cannot_be_set_wrongly_or_late(void **state)
{
    (void)state;
    sketch_open_d5(D5_PINS_SCRIPT(SETUP(SET_LEDS, 2, 0), SETUP(SET_LEDS, 0, 2), DO(IN_SETUP, BEGIN),
                                  SETUP(SET_LEDS, 0, 1)));
    assert_true(robot_watch(&robot));
    assert_printed("Error: no such way to light the LEDs", 2);
    assert_printed("Error: begin() was called already", 1);
}

static void a_short_is_let_go_at_the_next_update(void **state)
{
    (void)state;
    sketch_open_d5(D5_PINS_SCRIPT(SETUP(SET_LEDS, 1, 1), DO(IN_SETUP, BEGIN_CONSOLE),
                                  CALL(IN_LOOP, DELAY, 15)));
    uno_allow_shorts(uno, UNO_MS(17));
    uno_run(uno, UNO_MS(1000));
    uno_tie(uno, 7, UNO_TIED_TO_5V);
    rig_await("Warning: LED 3 on D7 is shorted");
    assert_true(uno_longest_short(uno, 7) > 0);
}

// Three held buttons would outvote the fourth.
static void buttons_can_be_fixed(void **state)
{
    (void)state;
    for (int32_t buttons = TO_5V; buttons <= TO_GROUND; buttons++) {
        struct wiring wiring = rig_wiring("d5");
        wiring.buttons_to = buttons == TO_5V ? BUTTONS_TO_5V : BUTTONS_TO_GND;
        sketch_open(&(struct script){WIRING_D5, buttons, .calls = {DO(IN_SETUP, BEGIN_CONSOLE)}},
                    wiring);
        for (int button = 1; button <= 3; button++) {
            uno_press_at(uno, 0, button, UNO_MS(100));
        }
        rig_await("wired to %s", buttons == TO_5V ? "5V" : "GND");
    }
}

static const struct choice {
    const char *error;
    int32_t wiring;
    int32_t pins[10];
    unsigned blinking; // a bit for each pin
} refused[] = {
    {"D4 is used twice", OWN_PINS, {2, 3, 4, 5, 6, 7, 8, 9, 4}, 0x2C},
    {"A0 is used twice", OWN_PINS, {2, 3, 4, 5, 14, 14, 8, 9, 10}, 0x3C},
    {"D0 belongs to the serial port", OWN_PINS, {0, 3, 4, 5, 6, 7, 8, 9, 10}, 0x38},
    {"D1 belongs to the serial port", OWN_PINS, {2, 3, 4, 5, 6, 7, 8, 1, 10}, 0x3C},
    {"D13 can only be an LED or the buzzer", OWN_PINS, {2, 3, 4, 5, 13, 7, 8, 9, 10}, 0x3C},
    {"A6 is not a digital pin", OWN_PINS, {2, 3, 4, 20, 6, 7, 8, 9, 10}, 0x1C},
    {"A7 is not a digital pin", OWN_PINS, {2, 3, 4, 5, 6, 7, 8, 21, 10}, 0x3C},
    {"pin -1 is not a digital pin", OWN_PINS, {2, 3, 4, 5, 6, 7, 8, 9, -1}, 0x3C},
    {"pin 267 is not a digital pin", OWN_PINS, {267, 3, 4, 5, 6, 7, 8, 9, 10}, 0x38},
    {"D2 is used twice", THREE_PINS, {2, 3, 4, 0, 2, 7, 8, 0, 10}, 0x18},
    {"D9 is used twice", TWO_PIN_BUZZER, {2, 3, 4, 5, 6, 7, 8, 9, 10, 9}, 0x3C},
    {"pin 255 is not a digital pin", TWO_PIN_BUZZER, {2, 3, 4, 5, 6, 7, 8, 9, 10, 255}, 0x3C},
    {"no such wiring", 5, {0}, 0x00},
};

static void bad_choice_is_named_and_shown_on_its_sound_leds_alone(void **state)
{
    const struct choice *row = *state;
    for (int32_t begin = BEGIN; begin <= BEGIN_CONSOLE; begin++) {
        struct script script = {row->wiring, EITHER_WAY,
                                .calls = {DO(IN_SETUP, begin), SETUP(SET_LENGTH, 10),
                                          DO(IN_SETUP, NEW_GAME), DO(IN_SETUP, LOCK)}};
        memcpy(script.pins, row->pins, sizeof script.pins);
        sketch_open(&script, rig_wiring("d5"));
        rig_await("Error: %s", row->error);
        assert_printed("refused", begin == BEGIN);
        assert_printed("Error", 1);
        uno_run(uno, UNO_MS(600));
        for (int pin = 2; pin < PIN_COUNT; pin++) {
            struct uno_event last;
            assert_int_equal(rig_activations(pin, UNO_HIGH, &last) > 0, row->blinking >> pin & 1);
            assert_int_equal(rig_activations(pin, UNO_LOW, &last), 0);
        }
        assert_int_equal(uno_stats(uno).eeprom_writes, 0);
    }
}

int main(int count, char **arguments)
{
    static const struct rig_test tests[] = {
        TEST_EACH(named_wiring_plays_in_its_style, named, ANY_IMAGE),
        TEST(own_pins_play, ANY_IMAGE),
        TEST(buttons_can_be_fixed, ANY_IMAGE),
        TEST_EACH(bad_choice_is_named_and_shown_on_its_sound_leds_alone, refused, ANY_IMAGE),
        TEST_EACH(other_circuits_play, circuits, ANY_IMAGE),
        TEST(the_leds_cannot_be_set_wrongly_or_late, ANY_IMAGE),
        TEST(a_short_is_let_go_at_the_next_update, ANY_IMAGE),
    };
    return rig_run(tests, COUNT(tests), count > 1 ? arguments[1] : NULL);
}
