// Shows the score and the record on a 16x2 LCD with an I2C backpack.
//
// Install: "LiquidCrystal I2C" by Frank de Brabander, from Tools > Manage Libraries.
// Wire:    the backpack's GND to GND, VCC to 5V, SDA to A4 and SCL to A5.
// That is for an Uno or a Nano. On another board use its SDA and SCL pins. Never join a Pico's or
// an ESP32's pins to a display on 5V: see docs/boards.md.
// Blank? Turn the contrast screw on the backpack, and then try the address 0x3F.
#include <LiquidCrystal_I2C.h>
#include <SimonSays.h>

SimonSays simon(SimonSays::WiringD5); // LEDs on pins 5 to 8, buttons on 9 to 12, buzzer on 4
LiquidCrystal_I2C lcd(0x27, 16, 2);

int shownScore = -1;
int shownRecord = -1;

void showNumber(byte row, int number)
{
    lcd.setCursor(8, row);
    lcd.print(number);
    lcd.print("  "); // over the end of a longer one
}

void setup()
{
    lcd.init();
    lcd.backlight();
    lcd.print("Score");
    lcd.setCursor(0, 1);
    lcd.print("Record");

    simon.begin();
}

void loop()
{
    simon.update();
    // Drawing is slow, so it is done only when a number changes.
    if (simon.score() != shownScore || simon.record() != shownRecord) {
        shownScore = simon.score();
        shownRecord = simon.record();
        showNumber(0, shownScore);
        showNumber(1, shownRecord);
    }
}
