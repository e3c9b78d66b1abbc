// The example of a whole room, built, with no DFPlayer on its pins.
#include "sketch.h"

#include <string.h>

enum { LOCK_PIN = PIN_A5, PLAYER_PIN = PIN_A3, WIN_CLIP = 10 };

static void open_room(void)
{
    rig_open("uno/RoomSounds",
             rig_wiring("LEDS=2,3,4,5,6,7 BUTTONS=8,9,10,11,12,A0 BUZZER=A1 BUTTONS_TO=gnd"));
    rig_boot();
}

// Bouncing presses of 40 ms, ten a second.
static void enter_quickly(const char *steps)
{
    uno_set_bounce(uno, UNO_MS(10), UNO_MS(10));
    for (; *steps; steps++) {
        rig_press(*steps - '0', UNO_MS(40));
        uno_run(uno, UNO_MS(60));
    }
}

// The last clip that was asked for on the DFPlayer's wire since then, or 0. A bit takes 104 us.
static int clip_since(uno_time since)
{
    uint8_t bytes[100];
    size_t count = 0;
    uno_time start = 0;
    const struct uno_event *event;
    for (size_t i = uno_first_since(uno, UNO_DRIVES, since);
         (event = uno_event(uno, UNO_DRIVES, i)); i++) {
        if (event->pin != PLAYER_PIN || event->drive != UNO_LOW) {
            continue;
        }
        if (count == 0 || event->start > start + UNO_US(990)) {
            start = event->start;
            bytes[count++] = 0xFF;
        }
        for (int bit = 0; bit < 8; bit++) {
            uno_time middle = start + UNO_US(156 + 104 * bit);
            if (middle >= event->start && middle < event->end) {
                bytes[count - 1] &= (uint8_t) ~(1U << bit);
            }
        }
    }
    return count >= 10 && bytes[count - 7] == 0x12 ? bytes[count - 4] : 0;
}

static void it_plays_its_clips_opens_and_stays_open_through_a_power_cut(void **state)
{
    (void)state;
    open_room();
    enter_quickly("153");
    uno_run(uno, UNO_MS(100));
    assert_int_equal(clip_since(UNO_MS(100)), 1);
    enter_quickly("2416");
    uno_run(uno, UNO_MS(100));
    rig_power_cycle();
    assert_int_equal(uno_drive(uno, LOCK_PIN), UNO_LOW);
    uno_time since = uno_now(uno);
    enter_quickly("64325");
    uno_run(uno, UNO_MS(100));
    assert_int_equal(clip_since(since), WIN_CLIP);
    assert_int_equal(uno_drive(uno, LOCK_PIN), UNO_HIGH);
    rig_power_cycle();
    assert_int_equal(uno_drive(uno, LOCK_PIN), UNO_HIGH);
    assert_string_equal(rig_type("restart\n"), "Restarted\r\n");
    assert_int_equal(uno_drive(uno, LOCK_PIN), UNO_LOW);
    since = uno_now(uno);
    rig_type("solve\n");
    assert_int_equal(clip_since(since), WIN_CLIP);
}

static void no_press_is_lost_to_a_stages_save_and_clip(void **state)
{
    (void)state;
    open_room();
    enter_quickly("153241664325");
    uno_run(uno, UNO_MS(200));
    assert_int_equal(uno_drive(uno, LOCK_PIN), UNO_HIGH);
}

static void hum_makes_no_press_and_hides_none(void **state)
{
    (void)state;
    open_room();
    rig_type("follow\n");
    for (int pulse = 0; pulse < 150; pulse++) {
        for (int button = 1; button <= 6; button++) {
            uno_spike_at(uno, uno_now(uno) + UNO_MS(10 * pulse + button), button, UNO_MS(2));
        }
    }
    uno_run(uno, UNO_MS(500));
    assert_printed("Press:", 0);
    enter_quickly("1532416");
    uno_run(uno, UNO_MS(300));
    assert_printed("Press:", 7);
    assert_printed("Stage cleared", 2);
}

int main(int count, char **arguments)
{
    static const struct rig_test tests[] = {
        TEST(it_plays_its_clips_opens_and_stays_open_through_a_power_cut, ANY_IMAGE),
        TEST(no_press_is_lost_to_a_stages_save_and_clip, ANY_IMAGE),
        TEST(hum_makes_no_press_and_hides_none, ANY_IMAGE),
    };
    return rig_run(tests, COUNT(tests), count > 1 ? arguments[1] : NULL);
}
