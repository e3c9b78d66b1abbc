// Shows the score on two common-anode seven-segment digits, each behind a 74HC595 whose Q0 to Q6
// go to segments a to g through resistors. The data pin feeds the tens, and its Q7' the units.
// The game's LEDs are on pins 5 to 8, its buttons on 9 to 12, and its buzzer on 4.
#include <SimonSays.h>

SimonSays simon(SimonSays::WiringD5); // for the circuit of Wokwi's tutorial, WiringWokwi

const byte dataPin = A0;
const byte latchPin = A1;
const byte clockPin = A2;

// Bit 0 is segment a.
const byte digits[] = {0x3F, 0x06, 0x5B, 0x4F, 0x66, 0x6D, 0x7D, 0x07, 0x7F, 0x6F};

int shown = -1;

void show(int number)
{
    byte tens = number < 10 ? 0 : digits[number / 10 % 10];
    byte units = digits[number % 10];
    digitalWrite(latchPin, LOW);
    shiftOut(dataPin, clockPin, MSBFIRST, units ^ 0xFF); // a low pin lights its segment
    shiftOut(dataPin, clockPin, MSBFIRST, tens ^ 0xFF);
    digitalWrite(latchPin, HIGH);
}

void setup()
{
    pinMode(dataPin, OUTPUT);
    pinMode(latchPin, OUTPUT);
    pinMode(clockPin, OUTPUT);
    simon.begin();
}

void loop()
{
    simon.update();
    if (simon.score() != shown) {
        shown = simon.score();
        show(min(shown, 99));
    }
}
