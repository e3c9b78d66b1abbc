// Running the finder, and judging its answer.
#include "visit.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define LONGEST_VISIT UNO_S(400)

struct uno *uno;
struct person person;

// The trace of drives is soon full of pull-ups, so it is read as it grows.
static struct drives_seen {
    size_t count;
    unsigned touched, driven; // masks of pins
    uno_time first_driven_at;
} seen;

static void look_at_drives(void)
{
    for (; seen.count < uno_count(uno, UNO_DRIVES); seen.count++) {
        const struct uno_event *drive = uno_event(uno, UNO_DRIVES, seen.count);
        assert_non_null(drive);
        seen.touched |= 1U << drive->pin;
        if (pin_is_output(drive->drive)) {
            seen.first_driven_at = seen.driven ? seen.first_driven_at : drive->start;
            seen.driven |= 1U << drive->pin;
        }
    }
}

struct wiring visit_wiring(const char *options)
{
    struct wiring wiring;
    if (!wiring_parse(options, &wiring)) {
        fail_msg("%s: %s", options, uno_error());
    }
    return wiring;
}

void visit_open(const char *image, struct wiring wiring)
{
    char path[512];
    snprintf(path, sizeof path, "%s/%s.hex", getenv("BUILD"), image);
    uno_close(uno);
    uno = uno_open(path, &wiring);
    if (!uno) {
        fail_msg("%s", uno_error());
    }
    uno_set_bounce(uno, UNO_MS(6), UNO_MS(6));
    uno_allow_shorts(uno, UNO_MS(1));
}

void visit_begin(struct wiring wiring)
{
    visit_open("simon-finder", wiring);
    person = person_new(uno);
    seen = (struct drives_seen){.first_driven_at = UNO_NEVER};
}

static void follow(const char *text)
{
    for (bool said = false; !said; look_at_drives()) {
        said = person_follow(&person, text, UNO_S(1));
        if (uno_now(uno) > LONGEST_VISIT) {
            fputs(uno_serial_text(uno), stderr);
            fail_msg("the finder never said \"%s\"", text ? text : "Done.");
        }
    }
}

void visit_until(const char *text)
{
    follow(text);
    uno_serial_clear(uno);
}

int visit_printed(const char *text)
{
    int count = 0;
    for (size_t i = 0; i < uno_count(uno, UNO_LINES); i++) {
        count += strstr(uno_event(uno, UNO_LINES, i)->text, text) != NULL;
    }
    return count;
}

// When the blank line before step 2 began, less the moment that it took to get out.
static uno_time buttons_known_at(void)
{
    for (size_t i = 1; i < uno_count(uno, UNO_LINES); i++) {
        if (strstr(uno_event(uno, UNO_LINES, i)->text, "Step 2 ")) {
            return uno_event(uno, UNO_LINES, i - 1)->start - UNO_MS(2);
        }
    }
    return UNO_NEVER;
}

void visit_expect_safe(struct wiring wiring)
{
    if (uno_fault(uno)) {
        fail_msg("%s", uno_fault(uno));
    }
    look_at_drives();
    assert_true(seen.first_driven_at >= buttons_known_at());
    assert_int_equal(seen.touched & 3, 0);
    for (int colour = 0; colour < wiring_colours(&wiring); colour++) {
        assert_false(seen.driven >> wiring.buttons[colour] & 1);
    }
}

// A buzzer between two pins works either way round, once an active one has its + leg first.
static struct wiring as_sensed(struct wiring wiring)
{
    bool backwards = wiring.buzzer_kind == BUZZER_PASSIVE
                         ? wiring.buzzer > wiring.buzzer_second
                         : wiring.buzzer_kind == BUZZER_BEEPS_ON_LOW;
    if (wiring.buzzer_second != NO_PIN && backwards) {
        int first = wiring.buzzer;
        wiring.buzzer = wiring.buzzer_second;
        wiring.buzzer_second = first;
        wiring.buzzer_kind =
            wiring.buzzer_kind == BUZZER_PASSIVE ? BUZZER_PASSIVE : BUZZER_BEEPS_ON_HIGH;
    }
    if (wiring.buttons_to == BUTTONS_TO_GND_PULLUPS) {
        wiring.buttons_to = BUTTONS_TO_GND;
    }
    return wiring;
}

void visit_finish(struct wiring wiring)
{
    follow(NULL);
    visit_expect_safe(wiring);
    assert_int_equal(visit_printed("make flash"), 1);
    struct wiring found = visit_wiring(person.answer);
    wiring = as_sensed(wiring);
    if (memcmp(found.leds, wiring.leds, sizeof found.leds) != 0 ||
        memcmp(found.buttons, wiring.buttons, sizeof found.buttons) != 0 ||
        found.buzzer != wiring.buzzer || found.buzzer_second != wiring.buzzer_second ||
        found.buttons_to != wiring.buttons_to || found.led_circuit != wiring.led_circuit ||
        found.buzzer_kind != wiring.buzzer_kind) {
        fputs(uno_serial_text(uno), stderr);
        fail_msg("%s is the wrong answer", person.answer);
    }
    assert_int_equal(uno_leds(uno), 0);
    assert_true(uno_pitch(uno) == 0);
}
