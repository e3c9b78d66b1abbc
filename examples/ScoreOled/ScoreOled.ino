// Shows the score and the record on a 128x64 SSD1306 OLED with I2C.
//
// Install: "SSD1306Ascii" by Bill Greiman, from Tools > Manage Libraries. It draws only text, and
//          so needs none of the 1 kB that a graphics library would take from an Uno's 2.
// Wire:    the display's GND to GND, VCC to 5V, SDA to A4 and SCL to A5. Read its labels first:
//          some have GND and VCC the other way round.
// That is for an Uno or a Nano. On another board use its SDA and SCL pins. Never join a Pico's or
// an ESP32's pins to a display on 5V: see docs/boards.md.
// Blank? Try the address 0x3D.
#include <SSD1306AsciiWire.h>
#include <SimonSays.h>
#include <Wire.h>

SimonSays simon(SimonSays::WiringD5); // LEDs on pins 5 to 8, buttons on 9 to 12, buzzer on 4
SSD1306AsciiWire oled;

int shownScore = -1;
int shownRecord = -1;

// A row is 8 pixels high, and the text takes two.
void showNumber(byte row, int number)
{
    oled.setCursor(90, row);
    oled.print(number);
    oled.clearToEOL();
}

void setup()
{
    Wire.begin();
    Wire.setClock(400000);
    oled.begin(&Adafruit128x64, 0x3C);
    oled.setFont(System5x7);
    oled.set2X();
    oled.setCursor(0, 1);
    oled.print("Score");
    oled.setCursor(0, 5);
    oled.print("Record");

    simon.begin();
}

void loop()
{
    simon.update();
    // Drawing is slow, so it is done only when a number changes.
    if (simon.score() != shownScore || simon.record() != shownRecord) {
        shownScore = simon.score();
        shownRecord = simon.record();
        showNumber(1, shownScore);
        showNumber(5, shownRecord);
    }
}
