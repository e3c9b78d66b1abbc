// The battery image for 8 MHz. The virtual Uno counts cycles as if at 16, so these tests halve
// every time that they give it, and double every time that they read.
#include "../unit/support/styles.h"
#include "flashes.h"

#define REAL_MS(ms) (UNO_MS(ms) / 2)
#define assert_real_ms(duration, ms) assert_ms(2 * (duration), ms)

static void press_for(int button, int ms)
{
    rig_press(button, REAL_MS(ms));
    uno_run(uno, REAL_MS(50));
}

static void open_in_style(int style)
{
    rig_open("board-8mhz", rig_wiring("d5"));
    uno_run(uno, REAL_MS(100));
    uno_press_at(uno, uno_now(uno), 1, REAL_MS(1100));
    press_for(4, 1100);
    press_for(2, 80);
    rig_press(style + 1, REAL_MS(80));
}

static void times_and_pitches_are_those_of_each_style(void **state)
{
    (void)state;
    for (int number = 0; number < STYLES; number++) {
        const struct style *style = &styles[number];
        open_in_style(number);
        uno_time since = uno_now(uno);
        uno_time dark = since + REAL_MS(3); // when a prop takes the release
        for (size_t step = 0; step < COLOURS; step++) {
            struct uno_event light = rig_event(UNO_LIGHTS, since, step);
            assert_real_ms(light.start - dark, step == 0 ? style->pause : style->paces[0].off);
            assert_real_ms(light.end - light.start, style->paces[0].on);
            assert_hz(rig_event(UNO_TONES, since, step).hz / 2, style->hz[step]);
            dark = light.end;
        }
        uno_run(uno, REAL_MS(100));
        press_for(2, 30);
        assert_hz(rig_event(UNO_TONES, uno_now(uno), 0).hz / 2, style->failure_hz);
    }
}

static void spikes_are_ignored_and_the_lock_opens_for_its_time(void **state)
{
    (void)state;
    open_in_style(0);
    uno_run_to(uno, rig_event(UNO_LIGHTS, uno_now(uno), 3).end + REAL_MS(10));
    for (int spike = 0; spike < 100; spike++) {
        // 100 us, on an oscillator that runs a tenth too fast.
        uno_spike_at(uno, uno_now(uno) + UNO_US(1013) * spike, spike % 4 + 1, UNO_US(55));
    }
    expect_stillness(UNO_MS(110));
    uno_set_bounce(uno, REAL_MS(10), REAL_MS(10));
    for (int button = 1; button <= COLOURS; button++) {
        uno_time pressed = uno_now(uno);
        press_for(button, 30);
        assert_int_equal(rig_leds_at(pressed + REAL_MS(16)), BIT(button));
    }
    uno_run(uno, REAL_MS(40000));
    struct uno_event pulse = {0};
    assert_int_equal(rig_activations(PIN_A5, UNO_HIGH, &pulse), 1);
    assert_real_ms(pulse.end - pulse.start, 5000);
    expect_asleep(UNO_POWERED_DOWN);
}

int main(int argc, char **argv)
{
    const struct rig_test tests[] = {
        TEST(times_and_pitches_are_those_of_each_style, BARE_METAL),
        TEST(spikes_are_ignored_and_the_lock_opens_for_its_time, BARE_METAL),
    };
    return rig_run(tests, COUNT(tests), argc > 1 ? argv[1] : NULL);
}
