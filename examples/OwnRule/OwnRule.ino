// A rule of your own: repeat the sequence, but skip every step of colour 2.
// Try others: press each step twice, or only the last three, or the next button along.
#include <SimonSays.h>

SimonSays simon(SimonSays::WiringD5); // LEDs on pins 5 to 8, buttons on 9 to 12, buzzer on 4

const int red = 2; // the number of your red button

// This is called once for each round. It says which presses make the answer, in order.
void skipRed()
{
    for (int n = 1; n <= simon.level(); n++) {
        if (simon.step(n) != red) {
            simon.expect(simon.step(n));
        }
    }
}

void setup()
{
    simon.setRule(skipRed);
#ifdef __AVR_ATmega32U4__
    simon.begin(); // a Leonardo has no room for the console too
#else
    Serial.begin(9600);
    simon.begin(Serial); // the Serial Monitor tells of any mistake in the rule
#endif
}

void loop()
{
    simon.update();
}
