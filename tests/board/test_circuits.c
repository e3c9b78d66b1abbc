// Each image on its own breadboard, with the buttons wired every way, and what its pins may do.
#include "rig.h"

static const struct circuit {
    const char *name; // cppcheck-suppress unusedStructMember ; the rig reads it
    enum buttons_to buttons_to;
    bool capacitors;
} circuits[] = {
    {"to 5 V", BUTTONS_TO_5V, false},
    {"to GND", BUTTONS_TO_GND, false},
    {"to GND with pull-ups", BUTTONS_TO_GND_PULLUPS, false},
    {"to 5 V with 100 nF", BUTTONS_TO_5V, true},
    {"to GND with 100 nF", BUTTONS_TO_GND, true},
    {"to GND with pull-ups and 100 nF", BUTTONS_TO_GND_PULLUPS, true},
};

// These repeat the published table on purpose: breadboards are already built to it.
static const struct image {
    const char *name;
    const char *wiring;
    const char *style;
} images[] = {
    {"simon-d5", "LEDS=5,6,7,8 BUTTONS=9,10,11,12 BUZZER=4 BUTTONS_TO=5v", "arcade"},
    {"simon-d4", "LEDS=4,5,6,7 BUTTONS=8,9,10,11 BUZZER=3 BUTTONS_TO=5v", "steady"},
    {"simon-wokwi", "LEDS=9,10,11,12 BUTTONS=2,3,4,5 BUZZER=8 BUTTONS_TO=gnd", "classic"},
    {"simon-sik", "LEDS=3,5,7,9 BUTTONS=2,4,6,8 BUZZER=10 BUTTONS_TO=gnd", "classic"},
    {"simon-sik3", "LEDS=10,3,13,5 BUTTONS=9,2,12,6 BUZZER=4,7 BUTTONS_TO=gnd", "classic"},
};

static struct wiring open_with(const struct image *image, const struct circuit *circuit)
{
    struct wiring wiring = rig_wiring(image->wiring);
    wiring.buttons_to = circuit->buttons_to;
    wiring.capacitors = circuit->capacitors;
    rig_open(image->name, wiring);
    return wiring;
}

static void expect_found(enum buttons_to buttons_to)
{
    assert_printed(buttons_to == BUTTONS_TO_5V ? "wired to 5V\r\n" : "wired to GND\r\n", 1);
}

// Only the LEDs and the buzzer were ever outputs, no LED was driven low, and all are now released.
static void expect_safe_pins(const struct wiring *wiring)
{
    unsigned leds = 0;
    for (int i = 0; i < COLOURS; i++) {
        leds |= 1U << wiring->leds[i];
        assert_int_equal(uno_drive(uno, wiring->leds[i]), UNO_RELEASED);
    }
    assert_int_equal(uno_drive(uno, wiring->buzzer), UNO_RELEASED);
    for (size_t i = 0; i < uno_count(uno, UNO_DRIVES); i++) {
        const struct uno_event *event = uno_event(uno, UNO_DRIVES, i);
        if (leds >> event->pin & 1) {
            assert_int_not_equal(event->drive, UNO_LOW);
        } else if (event->pin > 1 && !wiring_is_buzzer(wiring, event->pin)) {
            assert_in_range(event->drive, UNO_RELEASED, UNO_PULLED_UP);
        }
    }
}

// In add the robot's own steps take in all four buttons.
static void play_every_button(const struct wiring *wiring)
{
    rig_boot();
    expect_found(wiring->buttons_to);
    assert_printed("Warning", 0);
    rig_set("game add");
    robot.game = ROBOT_ADD;
    robot.period = UNO_MS(60);
    robot.hold = UNO_MS(30);
    robot.reaction = UNO_MS(10);
    uno_set_bounce(uno, UNO_MS(3), UNO_MS(3));
    rig_play(5, ROBOT_STOPS);
    assert_printed("Level cleared: 5\r\n", 1);
    uno_run(uno, UNO_MS(250));
    expect_safe_pins(wiring);
}

static void d5_plays_with_buttons(void **state)
{
    struct wiring wiring = open_with(&images[0], *state);
    play_every_button(&wiring);
}

static void the_other_wirings_play_with_buttons(void **state)
{
    for (size_t i = 1; i < COUNT(images); i++) {
        struct wiring wiring = open_with(&images[i], *state);
        play_every_button(&wiring);
    }
}

static void the_battery_image_plays_with_buttons(void **state)
{
    struct image battery = {"simon-d5-battery", images[0].wiring, "arcade"};
    struct wiring wiring = open_with(&battery, *state);
    rig_play(8, ROBOT_TIMES_OUT);
    uno_run(uno, UNO_MS(10));
    expect_safe_pins(&wiring);
}

static void one_held_button_does_not_fool_it_about_buttons(void **state)
{
    for (int button = 1; button <= COLOURS; button++) {
        struct wiring wiring = open_with(&images[0], *state);
        uno_press_at(uno, 0, button, UNO_MS(500));
        rig_boot();
        expect_found(wiring.buttons_to);
    }
}

static void a_tie_takes_the_usual_way(void **state)
{
    const struct image *image = *state;
    for (size_t i = 0; i < 2; i++) {
        struct wiring wiring = rig_wiring(image->wiring);
        wiring.buttons_to = i ? BUTTONS_TO_GND : BUTTONS_TO_5V;
        rig_open(image->name, wiring);
        uno_break_button(uno, 1, i ? UNO_STUCK : UNO_NO_RESISTOR);
        uno_break_button(uno, 3, i ? UNO_STUCK : UNO_NO_RESISTOR);
        rig_boot();
        expect_found(rig_wiring(image->wiring).buttons_to);
    }
}

static void a_wiring_brings_its_style(void **state)
{
    const struct image *image = *state;
    rig_open(image->name, rig_wiring(image->wiring));
    rig_boot();
    uno_serial_type(uno, "status\n");
    rig_await("style: %s\r\n", image->style);
}

// This image is built with BUTTONS_TO=gnd.
static const char own_pins[] = "LEDS=2,13,A4,9 BUTTONS=A0,12,7,A3 BUZZER=A5 BUTTONS_TO=gnd";

static void pins_of_the_builders_choice_play(void **state)
{
    (void)state;
    struct wiring wiring = rig_wiring(own_pins);
    rig_open("board-own-pins", wiring);
    play_every_button(&wiring);
}

static void a_fixed_way_holds_whatever_the_pins_show(void **state)
{
    (void)state;
    rig_open("board-own-pins", rig_wiring(own_pins));
    for (int button = 1; button <= 3; button++) {
        uno_press_at(uno, 0, button, UNO_MS(300));
    }
    rig_play(4, ROBOT_STOPS);
    expect_found(BUTTONS_TO_GND);
    assert_printed("Level cleared: 4\r\n", 1);
}

static void the_buzzer_pin_is_released_between_notes(void **state)
{
    (void)state;
    int buzzer = rig_wiring("d5").buzzer;
    int samples[UNO_HIGH + 1] = {0};
    rig_open_d5();
    while (uno_now(uno) < UNO_MS(1200)) { // the greeting: four notes of 150 ms
        uno_run(uno, UNO_US(100));
        samples[uno_drive(uno, buzzer)]++;
    }
    assert_near(samples[UNO_HIGH] / 10.0, 300, 10);
    assert_near(samples[UNO_LOW] / 10.0, 300, 10);
    assert_in_range(samples[UNO_PULLED_UP], 0,
                    1); // a sample can catch the instant that a note begins
}

int main(int argc, char **argv)
{
    const struct rig_test tests[] = {
        TEST_EACH(d5_plays_with_buttons, circuits, ANY_IMAGE),
        TEST_EACH(the_other_wirings_play_with_buttons, circuits, BARE_METAL),
        TEST_EACH(the_battery_image_plays_with_buttons, circuits, BARE_METAL),
        TEST_EACH(one_held_button_does_not_fool_it_about_buttons, circuits, LONG),
        TEST_EACH(a_tie_takes_the_usual_way, images, BARE_METAL),
        TEST_EACH(a_wiring_brings_its_style, images, BARE_METAL),
        TEST(pins_of_the_builders_choice_play, BARE_METAL),
        TEST(a_fixed_way_holds_whatever_the_pins_show, BARE_METAL),
        TEST(the_buzzer_pin_is_released_between_notes, ANY_IMAGE),
    };
    return rig_run(tests, COUNT(tests), argc > 1 ? argv[1] : NULL);
}
