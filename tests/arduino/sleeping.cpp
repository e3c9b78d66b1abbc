// A sketch that sleeps, and shows isIdle() on D2. The EEPROM's first byte can make it a prop.
#include <EEPROM.h>
#include <SimonSays.h>

static SimonSays simon(SimonSays::WiringD5);

void setup()
{
    pinMode(2, OUTPUT);
    Serial.begin(9600);
    simon.onGameOver(
        [] { Serial.println("A line of the sketch's own, which takes 55 ms to print"); });
    if (EEPROM.read(0) == 'p') {
        simon.setCode("213");
        simon.setWinPin(A5, 3000);
        simon.setArmPin(A4);
    }
    simon.begin();
}

void loop()
{
    simon.update();
    digitalWrite(2, simon.isIdle());
    simon.sleep();
}
