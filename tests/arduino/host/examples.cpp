// The examples that need other libraries, with stand-ins for those.
#include "bench.h"
#include <Adafruit_NeoPixel.h>
#include <LiquidCrystal_I2C.h>
#include <SSD1306AsciiWire.h>
#include <Servo.h>
#include <Wire.h>

// NOLINTBEGIN(*suspicious-include)
namespace score_lcd
{
#include "../../../examples/ScoreLcd/ScoreLcd.ino"
}
namespace score_oled
{
#include "../../../examples/ScoreOled/ScoreOled.ino"
}
namespace room
{
#include "../../../examples/EscapeRoom/EscapeRoom.ino"
}
namespace pixels
{
#include "../../../examples/PixelsAndLadder/PixelsAndLadder.ino"
}
namespace two_panels
{
#include "../../../examples/Duel/Duel.ino"
}
// NOLINTEND(*suspicious-include)

static void countsOn(SimonSays &game, const TextScreen &screen, const char *const *texts)
{
    watchGreeting();
    playRounds(1, 10);
    assertHas(screen.rows[0], texts[0]);
    loseAt(11);
    run(3000);
    assertHas(screen.rows[0], texts[1]);
    assertHas(screen.rows[1], texts[2]);
    game.setGame(SimonSays::Reverse); // which has no record yet
    run(100);
    assertHas(screen.rows[1], texts[3]);
}

SKETCH(the_lcd_shows_the_score_and_the_record)
{
    static const char *const texts[] = {"Score   10 ", "Score   0  ", "Record  10 ", "Record  0  "};
    loopOnce = score_lcd::loop;
    score_lcd::setup();
    countsOn(score_lcd::simon, score_lcd::lcd, texts);
}

SKETCH(the_oled_shows_the_score_and_the_record)
{
    static const char *const texts[] = {"Score  10 ", "Score  0  ", "Record 10 ", "Record 0  "};
    loopOnce = score_oled::loop;
    score_oled::setup();
    countsOn(score_oled::simon, score_oled::oled, texts);
}

static void arm(bool armed)
{
    chip.pins[room::armPin].grounded = armed;
    run(1000);
}

static void enter(const char *code)
{
    pressEach(code);
    run(2000);
}

static void assertRoom(const char *text, int angle)
{
    assertHas(room::lcd.rows[0], text);
    assert_int_equal(room::latch.angle, angle);
}

TEST(the_escape_room_makes_players_wait_opens_remembers_and_resets)
{
    powerOn([] {
        loopOnce = room::loop;
        room::setup();
        assert_int_equal(room::latch.angleAtAttach, 0);
        enter("11342");
        assertRoom("Not armed", 0);

        arm(true);
        enter("11111");
        enter("11341");
        assertRoom("Tries left: 1", 0);
        enter("44444");
        enter("11342");
        assertRoom("Seconds left: 27", 0);
        run(27000);
        assertRoom("Tries left: 3", 0);

        enter("11342");
        enter("22222");
        assertDarkAndSilent(40000);
        assertRoom("Open!", 90);
    });
    powerOn([] {
        chip.pins[room::armPin].grounded = true;
        loopOnce = room::loop;
        room::setup();
        assert_int_equal(room::latch.angleAtAttach, 90);
        arm(false);
        assertRoom("Not armed", 0);
        arm(true);
        enter("11342");
        assertRoom("Open!", 90);
    });
}

TEST(the_escape_room_names_a_mistyped_or_missing_code_and_does_not_play)
{
    const char *usual = room::code;
    for (const char *code : {"1,1,5", ""}) {
        room::code = code;
        powerOn([] {
            loopOnce = room::loop;
            room::setup();
            arm(true);
            for (int ms = 0; ms < 3000; ms++) {
                run(1);
                assert_true(pitch() == 0 && (litNow() == 0x5 || litNow() == 0xA));
            }
            assertRoom("See the Monitor", 0);
            assertHas(chip.printed, "each the number of a button");
        });
    }
    room::code = usual;
}

// The resistors are 10% off, one way and then the other.
TEST(pixels_and_a_ladder_play_on_three_pins)
{
    static double error;
    for (double off : {0.9 / 1.1, 1.1 / 0.9}) {
        error = off;
        powerOn([] {
            loopOnce = pixels::loop;
            litNow = [] { return pixels::pixels.shown; };
            hold = [](int button) {
                static const double ohms[] = {1e9, 0, 3300, 10000, 33000};
                double lower = ohms[button] * error;
                chip.pins[A0].analog = static_cast<int>(1023 * lower / (lower + 10000));
            };
            hold(0);
            pixels::simon.setSequence("1234");
            pixels::setup();
            watchGreeting();
            playRounds(1, 4);
            assertHas(chip.printed, "You win!");
            for (int pin = 0; pin < 20; pin++) {
                assert_int_equal(chip.pins[pin].touched, pin == pixels::buzzerPin);
            }
        });
    }
}

SKETCH(a_duel_gives_both_the_same_steps_and_crowns_the_first_to_finish)
{
    breadboard = {{2, 3, 13, A0}, {A1, A2, A3, A4}, 4};
    loopOnce = two_panels::loop;
    two_panels::setup();
    run(5);
    assert_true(two_panels::left.step(1) == two_panels::right.step(1) &&
                two_panels::left.step(1) != 0);
    two_panels::right.setSeed(1); // whose first five steps have no 4
    two_panels::right.newGame();
    run(5);
    playRounds(1, 4);
    assert_false(chip.pins[A0].wasDriven[HIGH]);
    playRounds(5, 5);
    assert_true(chip.pins[A0].wasDriven[HIGH]);
    assert_true(two_panels::right.score() == 0 && two_panels::left.level() == 1);
}
