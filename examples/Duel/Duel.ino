// A duel on two panels, which share a buzzer on pin 4. Both players get the same steps, and the
// first to clear five rounds wins. After a mistake, that player starts again from one step.
#include <SimonSays.h>

// Each has its LEDs, and then its buttons, which go to GND. A SimonToy is the game with no menu.
SimonToy left({5, 6, 7, 8}, {9, 10, 11, 12}, 4);
SimonToy right({2, 3, 13, A0}, {A1, A2, A3, A4}, 4);
SimonSharing leftShares(left), rightShares(right);
SimonLights leftLights(left), rightLights(right);

const int rounds = 5;

void startDuel()
{
    long seed = 1 + (micros() + analogRead(A5)) % 65535; // nothing is on A5, so it reads noise
    left.setSeed(seed);
    right.setSeed(seed);
    left.newGame();
    right.newGame();
}

void crown(SimonLights &winner)
{
    left.stop();
    right.stop();
    winner.holdLights(SimonToy::AllColours);
    delay(3000);
    winner.releaseLights();
    startDuel();
}

void setup()
{
    left.begin();
    right.begin();
    startDuel();
}

void loop()
{
    left.update();
    right.update();
    if (left.score() == rounds) {
        crown(leftLights);
    } else if (right.score() == rounds) {
        crown(rightLights);
    }
}
