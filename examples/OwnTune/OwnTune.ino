// Tunes of your own, in RTTTL. d is a note's usual length (8 is an eighth), o its usual octave, and
// b the beats a minute. Then come the notes: 4c6 is a quarter note of C in octave 6, and p a rest.
#include <SimonSays.h>

SimonSays simon(SimonSays::WiringD5); // LEDs on pins 5 to 8, buttons on 9 to 12, buzzer on 4

void setup()
{
    simon.setLength(5);
    simon.setGreetingTune(F("hello:d=8,o=5,b=160:c,g,e,4a")); // F() keeps the text out of the RAM
    simon.setFailureTune(F("oh no:d=8,o=4,b=100:a,p,f#,2d#"));
    simon.setWinTune(F("win:d=8,o=5,b=120:e,g,4c6,p,a,a,b,2c6"));
    simon.begin();

    Serial.begin(9600);
    simon.printError(Serial); // if a tune was refused, this says where its fault is
}

void loop()
{
    simon.update();
}
