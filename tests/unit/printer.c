// Spelling out messages, and the lines that a game prints. The sequence begins 3 4 1 2 4.
#include "simon/base/version.h"
#include "support/timeline.h"
#include <string.h>

static void expect_within(const char *text)
{
    rig_settle();
    if (!strstr(rig.printed, text)) {
        fail_msg("no \"%s\" in:\n%s", text, rig.printed);
    }
}

TEST(numbers_pins_and_words_are_spelt_out)
{
    begin_with_serial(SIMON_SOLO, SIMON_STEADY, 100);
    simon_printer *printer = &rig.console.printer;
    simon_print_values(printer, "%n %n ", 0, 255);
    simon_print_number(printer, "%N ", 65535);
    simon_print_values(printer, "%p%p ", 13, 14);
    simon_print_word(printer, "%w\n", (simon_word){"beeper-low"});
    simon_print(printer, "%L, %B\n\n");
    expect_printed("0 255 65535 D13A0 beeper-low\nD5 D6 D7 D8, D9 D10 D11 D12\n\n");
}

TEST(power_on_gives_the_version_the_pins_and_the_record)
{
    begin(SIMON_SOLO, SIMON_STEADY, 100);
    play_rounds(1, 2);
    rig_power_on(rig.config, true);
    expect_printed("Simon " SIMON_VERSION
                   "\nLEDs: D5 D6 D7 D8\nButtons: D9 D10 D11 D12, wired to 5V\n"
                   "Buzzer: D4\nHigh score: 2\n");
}

TEST(a_lost_game_prints_its_lines_and_keeps_its_time)
{
    begin_with_serial(SIMON_SOLO, SIMON_CLASSIC, 100);
    play_rounds(1, 2);
    expect_showing(3);
    play_press(1);
    expect_dark(100);
    expect_failure(LED(3));
    expect_celebration();
    expect_printed("Level cleared: 1\nLevel cleared: 2\nGame over at level: 3\nNew high score!\n"
                   "Press any button to play\n");
}

TEST(a_knockout_names_who_is_out_and_each_winner)
{
    begin_with_serial(SIMON_KNOCKOUT, SIMON_CLASSIC, 1);
    expect_showing(1);
    play_press(2);
    rig_run(100 + 1500 + 800 + 420);
    play_press(4);
    expect_printed("Out: 2\nLevel cleared: 1\nYou win!\nWinner: 1\nWinner: 3\nWinner: 4\n");
}

TEST(idle_gives_advice_if_no_press_was_ever_seen)
{
    begin_with_serial(SIMON_SOLO, SIMON_ARCADE, 100);
    rig_run(60000);
    expect_within("Game over at level: 1\r\nPress any button to play\r\nNo press seen");
    expect_within("D9 D10 D11 D12");
    expect_asleep();
}

TEST(a_stuck_button_is_named_once)
{
    begin_with_serial(SIMON_SOLO, SIMON_STEADY, 100);
    press(3);
    rig_run(9999);
    expect_printed("");
    rig_run(1);
    expect_within("Warning: button 3 on D11");
    expect_within("held or stuck");
    rig_forget_printed();
    expect_asleep();
    expect_printed("");
}

TEST(the_longest_reply_and_sticking_buttons_crowd_out_no_game_line)
{
    for (unsigned early = 0; early < 400; early += 10) {
        begin_with_serial(SIMON_KNOCKOUT, SIMON_STEADY, 1);
        rig_set_contacts(ALL_LEDS & ~LED(3));
        rig_run(10000 - early);
        rig_send("help\n", 5);
        rig_run(early);
        tap(3);
        expect_within(
            "Level cleared: 1\r\nYou win!\r\nWinner: 1\r\nWinner: 2\r\nWinner: 3\r\nWinner: 4\r\n");
        expect_within("button 4 on D12");
    }
}

TEST(buttons_that_stick_one_after_another_during_a_reply_are_all_named)
{
    begin_with_serial(SIMON_SOLO, SIMON_STEADY, 100);
    press(1);
    rig_run(20);
    press(2);
    rig_run(9950);
    type("help\n");
    expect_within("Warning: button 1 on D9");
    expect_within("Warning: button 2 on D10");
}

TEST(a_full_queue_drops_the_newest_message_and_keeps_the_rest)
{
    begin_with_serial(SIMON_SOLO, SIMON_STEADY, 100);
    char expected[SIMON_PRINTER_QUEUE + 1] = "";
    for (int message = 0; message < SIMON_PRINTER_QUEUE; message++) {
        simon_print(&rig.console.printer, ".");
        expected[message] = '.';
    }
    simon_print(&rig.console.printer, "!");
    expect_printed(expected);
}

TEST(each_shorted_led_is_named_once)
{
    begin_with_serial(SIMON_SOLO, SIMON_STEADY, 100);
    for (int colour = 2; colour <= 3; colour++) {
        rig.shorted |= (uint8_t)LED(colour);
        rig_update();
        rig_run(2000);
        const char *warning = colour == 2 ? "Warning: LED 2 on D6" : "Warning: LED 3 on D7";
        assert_ptr_equal(strstr(rig.printed, warning), rig.printed);
        assert_null(strstr(rig.printed + 1, "Warning"));
        rig_forget_printed();
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_pins_and_words_are_spelt_out),
        cmocka_unit_test(power_on_gives_the_version_the_pins_and_the_record),
        cmocka_unit_test(a_lost_game_prints_its_lines_and_keeps_its_time),
        cmocka_unit_test(a_knockout_names_who_is_out_and_each_winner),
        cmocka_unit_test(idle_gives_advice_if_no_press_was_ever_seen),
        cmocka_unit_test(a_stuck_button_is_named_once),
        cmocka_unit_test(the_longest_reply_and_sticking_buttons_crowd_out_no_game_line),
        cmocka_unit_test(buttons_that_stick_one_after_another_during_a_reply_are_all_named),
        cmocka_unit_test(a_full_queue_drops_the_newest_message_and_keeps_the_rest),
        cmocka_unit_test(each_shorted_led_is_named_once),
    };
    return cmocka_run_group_tests_name("printer", tests, NULL, NULL);
}
