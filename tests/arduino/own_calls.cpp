// A sketch on five colours whose own commands each take up a habit that people's sketches have.
#include <SimonSays.h>

static int leds[] = {2, 3, 5, 6, 7};
static SimonSays simon(leds, {8, 9, 10, 11, 12}, 4);

static void writeToTheLeds()
{
    for (int time = 0; time < 4; time++) {
        for (int pin : leds) {
            digitalWrite(static_cast<uint8_t>(pin), time % 2 == 0 ? HIGH : LOW);
        }
        delay(50);
    }
}

static void lightThemAll()
{
    simon.holdLights(SimonSays::AllColours);
    delay(200);
    simon.releaseLights();
}

static void pressEachTwice()
{
    for (int number = 1; number <= simon.level(); number++) {
        simon.expect(simon.step(number));
        simon.expect(simon.step(number));
    }
}

void setup()
{
    simon.setStyle(SimonSays::Steady);
    simon.addCommand("write", [] { simon.onWin(writeToTheLeds); });
    simon.addCommand("party", [] { simon.onWin(lightThemAll); });
    simon.addCommand("tone", [] { simon.onRoundCleared([] { tone(4, 1000, 300); }); });
    simon.addCommand("now", [] { tone(4, 1000, 900); });
    simon.addCommand("twice", [] { simon.setRule(pressEachTwice); });
    simon.addCommand("say", [](const char *rest) { Serial.println(rest); });
    Serial.begin(9600);
    simon.begin(Serial);
}

void loop()
{
    simon.update();
}
