// Timelines, on the rig.
#include "timeline.h"
#include <string.h>

static void begin_on(simon_settings defaults, bool serial)
{
    eeprom_fill(EEPROM_BLANK);
    // Fixed, so that the first press is as prompt as any other. circuit.c tests the guessing.
    simon_config config = rig_config(defaults);
    config.rail_fixed = true;
    config.usual_rail = rig_surroundings.breadboard == TO_5V ? SIMON_TO_5V : SIMON_TO_GND;
    rig_power_on(config, serial);
    rig_settle();
    rig_forget_printed();
    rig_update();
    simon_ask(&rig.toy, SIMON_DO_NEW_GAME);
    rig_update();
}

void begin(uint8_t game, uint8_t style, uint8_t length)
{
    begin_on((simon_settings){game, style, length, SIMON_SOUND_ON, SEED}, false);
}

void begin_with_serial(uint8_t game, uint8_t style, uint8_t length)
{
    begin_on((simon_settings){game, style, length, SIMON_SOUND_ON, SEED}, true);
}

void use_own_style(const simon_style *own)
{
    rig.toy.own_style = own;
    rig.toy.settings.style = SIMON_OWN_STYLE;
    simon_ask(&rig.toy, SIMON_DO_NEW_GAME);
    rig_update();
}

const struct style *style(void)
{
    return &styles[rig.toy.settings.style];
}

void press(int colour)
{
    rig_set_contacts(rig.contacts | LED(colour));
}

void release(int colour)
{
    rig_set_contacts(rig.contacts & ~LED(colour));
}

void tap(int colour)
{
    press(colour);
    rig_run(50);
    release(colour);
    rig_run(50);
}

void hold(unsigned buttons, unsigned ms)
{
    rig_set_contacts(buttons);
    rig_run(ms);
    rig_set_contacts(0);
}

void choose(const char *path)
{
    hold(LED(1) | LED(4), 1000);
    for (; *path; path++) {
        rig_run(50);
        hold(LED(*path - '0'), 50);
    }
}

void type(const char *line)
{
    rig_send(line, strlen(line));
    rig_run(strlen(line) + 1); // the parts are offered it first
}

unsigned buzzer_now(void)
{
    switch (rig.output.sound.buzzer) {
    case SIMON_BUZZER_TONE:
        return rig.output.sound.hz;
    case SIMON_BUZZER_HIGH:
        return STEADY_HIGH;
    case SIMON_BUZZER_LOW:
        return STEADY_LOW;
    default:
        return SILENT;
    }
}

void await_light(unsigned most)
{
    uint64_t end = rig.now + most;
    while (rig.output.lit == 0) {
        assert_true(rig.now < end);
        rig_step(end);
    }
}

void expect(unsigned leds, unsigned buzzer, unsigned ms)
{
    uint64_t start = rig.now;
    for (uint64_t end = start + ms; rig.now < end; rig_step(end)) {
        if (rig.output.lit != leds || buzzer_now() != buzzer) {
            fail_msg(
                "from %llu ms, expected LEDs %X and buzzer %u for %u ms; after %u, got %X and %u",
                (unsigned long long)start, leds, buzzer, ms, (unsigned)(rig.now - start),
                rig.output.lit, buzzer_now());
        }
    }
}

void expect_dark(unsigned ms)
{
    expect(0, SILENT, ms);
}

void expect_colour(int colour, unsigned ms)
{
    expect(LED(colour), style()->hz[colour - 1], ms);
}

void expect_asleep(void)
{
    unsigned events = rig.events;
    for (int hours = 0; hours < 24; hours++) {
        assert_int_equal(rig.output.wait, 0);
        expect_dark(HOUR);
        rig_update();
    }
    assert_int_equal(rig.events, events);
}

void expect_events(unsigned events)
{
    assert_int_equal(rig.events, events);
    rig.events = 0;
}

// A flash or a press that has been lit for `from` ms, and goes dark at `to`.
static void expect_flash(int colour, unsigned from, unsigned to)
{
    unsigned sound = style()->sound ? style()->sound : to;
    expect_colour(colour, sound - from);
    expect(LED(colour), SILENT, to - sound);
}

void expect_steps(const char *steps, unsigned length, unsigned pace_length)
{
    const struct pace *pace = style()->paces;
    while (pace->up_to < pace_length) {
        pace++;
    }
    for (unsigned step = 0; step < length; step++) {
        expect_dark(step == 0 ? style()->pause : pace->off);
        expect_flash(steps[step] - '0', 0, pace->on);
    }
}

void expect_showing(unsigned length)
{
    expect_steps(SEQUENCE, length, length);
}

void play_press(int colour)
{
    press(colour);
    expect_colour(colour, 50);
    release(colour);
    expect_flash(colour, 50, style()->press);
}

void play_presses(const char *colours)
{
    for (; *colours; colours++) {
        play_press(*colours - '0');
    }
}

void play_rounds(unsigned first, unsigned last)
{
    bool backwards = rig.toy.settings.game == SIMON_REVERSE;
    for (unsigned length = first; length <= last; length++) {
        expect_showing(length);
        for (unsigned step = 0; step < length; step++) {
            expect_events(0);
            play_press(SEQUENCE[backwards ? length - 1 - step : step] - '0');
        }
        assert_true(rig.events & SIMON_EVENT_CLEARED);
        assert_int_equal(rig.level, length);
        rig.events &= ~(unsigned)SIMON_EVENT_CLEARED;
    }
}

void expect_failure(unsigned leds)
{
    for (unsigned flash = 0; flash < style()->failure_flashes; flash++) {
        expect_dark(flash == 0 ? 0 : style()->failure_ms);
        expect(leds, style()->failure_hz, style()->failure_ms);
    }
}

void expect_win(unsigned leds, int colour)
{
    for (int beep = 0; beep < 6; beep++) {
        expect_dark(beep == 0 ? 800 : 20);
        expect(leds, style()->hz[colour - 1], beep == 0 ? 20 : 70);
    }
}

void expect_celebration(void)
{
    expect_dark(300);
    for (int colour = 1; colour <= 4; colour++) {
        expect_colour(colour, 200);
    }
}

void expect_printed(const char *text)
{
    char expected[sizeof rig.printed] = "";
    for (char *end = expected; *text; *end++ = *text++) {
        if (*text == '\n') {
            *end++ = '\r';
        }
    }
    rig_settle();
    assert_string_equal(rig.printed, expected);
    rig_forget_printed();
}

void expect_reply(const char *typed, const char *reply)
{
    rig_send(typed, strlen(typed));
    expect_printed(reply);
}
