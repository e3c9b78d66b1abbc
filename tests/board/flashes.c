// Checks on the traces of lights and tones.
#include "flashes.h"

// With no gap, one flash may begin a few instructions before the other ends.
#define SLACK UNO_MS(2)

uno_time expect_flash(uno_time dark, struct flash flash)
{
    struct uno_event light = {0};
    unsigned leds = 0;
    for (int i = 0; i < __builtin_popcount(flash.leds); i++) {
        light = rig_event(UNO_LIGHTS, dark - SLACK, (size_t)i);
        assert_ms(light.start - dark, flash.after);
        assert_ms(light.end - light.start, flash.lit);
        leds |= BIT(light.colour);
    }
    assert_int_equal(leds, flash.leds);
    assert_int_equal(rig_leds_at((light.start + light.end) / 2), flash.leds);

    if (flash.hz == SILENT) {
        assert_int_equal(rig_count(UNO_TONES, dark), 0);
        return light.end;
    }
    struct uno_event tone = rig_event(UNO_TONES, dark - SLACK, 0);
    // Where one pitch runs into the next, the pin shows the change only to within half a period.
    const struct uno_event *next =
        uno_event(uno, UNO_TONES, uno_first_since(uno, UNO_TONES, tone.end));
    double blur = next && next->start == tone.end ? 500.0 / flash.hz : 0;
    assert_ms(tone.start - light.start, 0);
    assert_near(UNO_TO_MS(tone.end - tone.start), flash.sounds ? flash.sounds : flash.lit,
                2 + blur);
    assert_hz(tone.hz, flash.hz);
    return light.end;
}

uno_time expect_win(uno_time dark, unsigned leds, int hz)
{
    dark = expect_flash(dark, (struct flash){.after = 800, .leds = leds, .lit = 20, .hz = hz});
    for (int beep = 0; beep < 5; beep++) {
        dark = expect_flash(dark, (struct flash){.after = 20, .leds = leds, .lit = 70, .hz = hz});
    }
    return dark;
}

uno_time dark_after_press(void)
{
    return rig_event(UNO_LIGHTS, robot.last_press, 0).end;
}

void expect_stillness(uno_time duration)
{
    uno_time since = uno_now(uno);
    assert_int_equal(uno_leds(uno), 0);
    const struct uno_event *tone = uno_event(uno, UNO_TONES, uno_count(uno, UNO_TONES) - 1);
    assert_true(!tone || tone->end != UNO_NEVER);
    uno_run(uno, duration);
    assert_int_equal(rig_count(UNO_LIGHTS, since), 0);
    assert_int_equal(rig_count(UNO_TONES, since), 0);
}

void enter(const char *steps)
{
    for (; *steps; steps++) {
        uno_run(uno, UNO_MS(320));
        rig_press(*steps - '0', UNO_MS(80));
    }
}

void expect_shown(uno_time since, const char *steps)
{
    size_t count = 0;
    for (; steps[count]; count++) {
        assert_int_equal(rig_event(UNO_LIGHTS, since, count).colour, steps[count] - '0');
    }
    uno_run(uno, UNO_MS(400));
    assert_int_equal(rig_count(UNO_LIGHTS, since), count);
}

void expect_asleep(enum uno_state state)
{
    struct uno_stats before = uno_stats(uno);
    assert_int_equal(uno_state(uno), state);
    assert_false(uno_timer_running(uno));
    expect_stillness(UNO_S(3600));
    assert_int_equal(uno_stats(uno).wakeups, before.wakeups);
}
