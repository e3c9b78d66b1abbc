// Six colours. A game can have two to eight: give a pin for each, in the same order in both lists.
#include <SimonSays.h>

const int leds[] = {2, 3, 5, 6, 7, 8};
const int buttons[] = {9, 10, 11, 12, A0, A1};
const int buzzer = 4;

SimonSays simon(leds, buttons, buzzer);

void setup()
{
    simon.begin();
}

void loop()
{
    simon.update();
}
