// A game that speeds up: each round's flashes are 40 ms shorter than the last one's.
#include <SimonSays.h>

SimonSays simon(SimonSays::WiringD5); // LEDs on pins 5 to 8, buttons on 9 to 12, buzzer on 4

void fitPaceToScore()
{
    int flash = 600 - 40 * simon.score();
    simon.setPace(max(flash, 120), 100); // each flash, and the gap after it
}

void setup()
{
    simon.onGameStart(fitPaceToScore);
    simon.onRoundCleared(fitPaceToScore);
    fitPaceToScore();
    simon.begin();
}

void loop()
{
    simon.update();
}
