// Your own tones and pace. Tones are in Hz, and times in milliseconds.
#include <SimonSays.h>

SimonSays simon(SimonSays::WiringD5); // LEDs on pins 5 to 8, buttons on 9 to 12, buzzer on 4

void setup()
{
    simon.setStyle(SimonSays::Classic); // what is not changed below stays as in this style
    simon.setTones(440, 554, 659, 880);
    simon.setFailureTone(110);
    simon.setPause(700);
    simon.setPace(500, 150);    // each flash, and the gap after it
    simon.setPace(300, 100, 3); // faster once the sequence is 3 long
    simon.setTimeLimit(2000);

    Serial.begin(9600);
    simon.begin();
    simon.printError(Serial); // if a value was refused, this says which
}

void loop()
{
    simon.update();
}
