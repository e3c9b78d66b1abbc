// Following the wiring check.
#include "builder.h"

#include <stdio.h>
#include <string.h>

void builder_start_check(void)
{
    uno_serial_clear(uno);
    uno_serial_type(uno, "check\n");
    rig_await("Wiring check");
}

static bool asks_or_sounds(struct uno *board, void *context)
{
    (void)context;
    return uno_leds(board) || uno_pitch(board) > 0;
}

static bool is_dark(struct uno *board, void *context)
{
    (void)context;
    return !uno_leds(board);
}

static void answer(struct builder *builder, unsigned lit)
{
    assert_int_equal(lit & (lit - 1), 0);
    if (!(builder->unseen & lit)) {
        uno_time bounce = (builder->chattering & lit) ? UNO_MS(20) : UNO_MS(10);
        uno_set_bounce(uno, bounce, bounce);
        uno_press_at(uno, uno_now(uno) + UNO_MS(200), __builtin_ffs((int)lit), UNO_MS(120));
        uno_run(uno, UNO_MS(400)); // a chattering button makes its LED flicker
    }
    builder->unseen |= builder->only_once & lit;
    assert_true(uno_run_until(uno, is_dark, NULL, UNO_S(9)));
}

static unsigned steady_leds(uno_time start)
{
    uno_run_to(uno, start + UNO_MS(4900));
    int flashes[MOST_COLOURS + 1] = {0};
    for (size_t i = uno_first_since(uno, UNO_LIGHTS, start - UNO_MS(5));
         i < uno_count(uno, UNO_LIGHTS); i++) {
        flashes[uno_event(uno, UNO_LIGHTS, i)->colour]++;
    }
    unsigned steady = 0;
    for (int colour = 1; colour <= uno_colours(uno); colour++) {
        if (flashes[colour] == 1 && uno_leds(uno) & BIT(colour)) {
            steady |= BIT(colour);
        } else {
            assert_in_range(flashes[colour], 5, 20);
        }
    }
    return steady;
}

struct verdict builder_follow(struct builder builder)
{
    for (int asks = 0; uno_run_until(uno, asks_or_sounds, NULL, UNO_S(2)) && uno_leds(uno);
         asks++) {
        assert_true(asks < 4 * uno_colours(uno));
        answer(&builder, uno_leds(uno));
    }
    uno_time tones_from = uno_now(uno) - UNO_MS(100);
    struct uno_event low = rig_event(UNO_TONES, tones_from, 0);
    struct uno_event high = rig_event(UNO_TONES, tones_from, 1);
    struct verdict verdict = {steady_leds(high.end), {low.hz, high.hz}};
    uno_time shown = uno_now(uno);
    uno_run(uno, UNO_MS(400));
    const struct uno_event *line =
        uno_event(uno, UNO_LINES, uno_first_since(uno, UNO_LINES, shown));
    assert_non_null(line);
    assert_string_equal(line->text, "Press any button to play");
    return verdict;
}

static unsigned pins_named(char *text)
{
    unsigned pins = 0;
    for (const char *word; (word = strtok_r(text, " .,:()\r\n", &text));) {
        for (int pin = 0; pin < PIN_COUNT; pin++) {
            pins |= strcmp(word, pin_name(pin)) == 0 ? PIN(pin) : 0;
        }
    }
    return pins;
}

void builder_expect(const char *prefix, unsigned pins, const char *advice)
{
    char lines[4096] = "";
    bool wanted = false;
    for (const char *line = uno_serial_text(uno); *line; line += strspn(line, "\r\n")) {
        size_t length = strcspn(line, "\r\n");
        wanted = strncmp(line, prefix, strlen(prefix)) == 0 || (wanted && *line == ' ');
        if (wanted) {
            size_t used = strlen(lines);
            snprintf(lines + used, sizeof lines - used, "%.*s\n", (int)length, line);
        }
        line += length;
    }
    if (!strstr(lines, advice) || pins_named(lines) != pins) {
        fail_msg("the \"%s\" lines should say \"%s\" and name pins 0x%x:\n%s", prefix, advice, pins,
                 uno_serial_text(uno));
    }
}

void builder_expect_all_well(struct verdict verdict)
{
    assert_printed("All is well", 1);
    assert_printed("Fix:", 0);
    assert_printed("Warning:", 0);
    assert_int_equal(verdict.steady, BIT(uno_colours(uno) + 1) - 1);
}

static unsigned pin_set(const int pins[MOST_COLOURS])
{
    unsigned set = 0;
    for (int i = 0; i < MOST_COLOURS; i++) {
        set |= PIN(pins[i]);
    }
    return set;
}

static unsigned buzzer_set(struct wiring wiring)
{
    return PIN(wiring.buzzer) | PIN(wiring.buzzer_second);
}

unsigned builder_unused_pins(struct wiring wiring)
{
    return (PIN(PIN_COUNT) - 1) & ~(PIN(0) | PIN(1) | PIN(13) | pin_set(wiring.leds) |
                                    pin_set(wiring.buttons) | buzzer_set(wiring));
}

void builder_expect_pins_safe(struct wiring wiring, unsigned except)
{
    unsigned outputs = pin_set(wiring.leds) | buzzer_set(wiring) | except;
    for (size_t i = 0; i < uno_count(uno, UNO_DRIVES); i++) {
        const struct uno_event *event = uno_event(uno, UNO_DRIVES, i);
        unsigned may_pull_up =
            pin_set(wiring.buttons) | (event->end == UNO_NEVER ? 0 : builder_unused_pins(wiring));
        unsigned allowed = outputs | (event->drive == UNO_PULLED_UP ? may_pull_up : 0);
        if (event->drive != UNO_RELEASED && !(allowed & PIN(event->pin))) {
            fail_msg("%s was %s at %.1f ms", pin_name(event->pin),
                     event->drive == UNO_PULLED_UP ? "pulled up" : "driven",
                     UNO_TO_MS(event->start));
        }
    }
}
