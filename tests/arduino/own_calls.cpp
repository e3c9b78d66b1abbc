// A sketch on five colours whose own commands each take up a habit that people's sketches have.
#include <SimonSays.h>

static int leds[] = {2, 3, 5, 6, 7};
static SimonToy simon(leds, {8, 9, 10, 11, 12}, 4, SimonToy::ButtonsEitherWay);
static SimonRecords records(simon);
static SimonSensing sensing(simon);
static SimonCheck check(simon, sensing);
static SimonConsole console(simon, Serial, records, check);
static SimonEvents events(simon);
static SimonRule rule(simon);
static SimonLights lights(simon);
static SimonCommands commands(simon);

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
    lights.holdLights(SimonToy::AllColours);
    delay(200);
    lights.releaseLights();
}

static void pressEachTwice()
{
    for (int number = 1; number <= simon.level(); number++) {
        rule.expect(simon.step(number));
        rule.expect(simon.step(number));
    }
}

void setup()
{
    simon.setStyle(SimonToy::Steady);
    commands.addCommand("write", [] { events.on(SimonEvents::Win, writeToTheLeds); });
    commands.addCommand("party", [] { events.on(SimonEvents::Win, lightThemAll); });
    commands.addCommand("tone",
                        [] { events.on(SimonEvents::RoundCleared, [] { tone(4, 1000, 300); }); });
    commands.addCommand("now", [] { tone(4, 1000, 900); });
    commands.addCommand("twice", [] { rule.setRule(pressEachTwice); });
    commands.addCommand("say", [](const char *rest) { Serial.println(rest); });
    Serial.begin(9600);
    simon.begin();
}

void loop()
{
    simon.update();
}
