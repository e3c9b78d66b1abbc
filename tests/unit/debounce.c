// Contacts into presses and releases.
#include "simon/toy/debounce.h"
#include "support/testing.h"

static struct hand {
    simon_buttons buttons;
    simon_timer wait;
    uint8_t contacts;
    unsigned owed; // ms since the last update
    unsigned presses, let_go, stuck;
} hand;

static void update(void)
{
    hand.wait = simon_debounce_update(&hand.buttons, (uint16_t)hand.owed, hand.contacts);
    hand.owed = 0;
    hand.presses += (unsigned)__builtin_popcount(hand.buttons.pressed);
    hand.let_go += (unsigned)__builtin_popcount(simon_buttons_just_let_go(&hand.buttons));
    hand.stuck += (unsigned)__builtin_popcount(simon_buttons_just_stuck(&hand.buttons));
}

// Updates only at the change, and at the deadlines.
static void hold(unsigned contacts, unsigned ms)
{
    if (contacts != hand.contacts) {
        hand.contacts = (uint8_t)contacts;
        update();
    }
    while (ms--) {
        if (++hand.owed == hand.wait) {
            update();
        }
    }
}

static void expect_counts(unsigned presses, unsigned let_go, unsigned stuck)
{
    assert_int_equal(hand.presses, presses);
    assert_int_equal(hand.let_go, let_go);
    assert_int_equal(hand.stuck, stuck);
}

// Each bit of `pattern` is the contact for one millisecond.
static void chatter(unsigned button, unsigned pattern)
{
    for (unsigned ms = 0; ms < 10; ms++) {
        hold(pattern >> ms & 1 ? button : 0, 1);
    }
}

TEST(the_first_edge_counts_at_once)
{
    hand = (struct hand){0};
    hold(4, 0);
    assert_int_equal(hand.buttons.pressed, 4);
    hold(4, 100);
    hold(0, 0);
    assert_int_equal(hand.buttons.released, 4);
    hold(0, 60000);
    expect_counts(1, 1, 0);
    assert_int_equal(hand.wait, 0);
}

// Ten true milliseconds can span eleven ticks of the clock.
TEST(every_pattern_of_chatter_is_one_press)
{
    for (unsigned button = 1; button <= 8; button *= 2) {
        for (unsigned pattern = 0; pattern < 1024; pattern++) {
            hand = (struct hand){0};
            hold(button, 1);
            chatter(button, pattern);
            hold(button, 420);
            expect_counts(1, 0, 0);
            hold(0, 1);
            chatter(button, pattern);
            hold(0, 100);
            expect_counts(1, 1, 0);
        }
    }
}

TEST(twenty_chattering_presses_a_second_all_count)
{
    hand = (struct hand){0};
    for (unsigned count = 1; count <= 200; count++) {
        chatter(1, 0x155);
        hold(1, 15);
        chatter(1, 0x2AA);
        hold(0, 15);
        expect_counts(count, count, 0);
    }
}

TEST(a_release_during_the_deaf_time_is_not_lost)
{
    hand = (struct hand){0};
    hold(2, 3);
    hold(0, 20);
    expect_counts(1, 1, 0);
}

TEST(one_button_does_not_deafen_another)
{
    hand = (struct hand){0};
    hold(1, 1);
    hold(3, 0);
    assert_int_equal(hand.buttons.pressed, 2);
    hold(15, 0);
    assert_int_equal(hand.buttons.pressed, 12);
    hold(15, 50);
    expect_counts(4, 0, 0);
}

TEST(ten_seconds_is_stuck_until_it_is_let_go)
{
    hand = (struct hand){0};
    hold(8, 9999);
    expect_counts(1, 0, 0);
    hold(8, 1);
    expect_counts(1, 0, 1);
    assert_int_equal(hand.wait, 0);
    hold(8, 60000);
    hold(9, 50);
    assert_int_equal(hand.buttons.down, 1);
    hold(8, 50);
    chatter(8, 0x2AA);
    hold(0, 50);
    expect_counts(2, 1, 1);
    hold(8, 0);
    assert_int_equal(hand.buttons.pressed, 8);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_edge_counts_at_once),
        cmocka_unit_test(every_pattern_of_chatter_is_one_press),
        cmocka_unit_test(twenty_chattering_presses_a_second_all_count),
        cmocka_unit_test(a_release_during_the_deaf_time_is_not_lost),
        cmocka_unit_test(one_button_does_not_deafen_another),
        cmocka_unit_test(ten_seconds_is_stuck_until_it_is_let_go),
    };
    return cmocka_run_group_tests_name("debounce", tests, NULL, NULL);
}
