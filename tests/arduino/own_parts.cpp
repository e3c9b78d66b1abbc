// Lights, a resistor ladder and sound of the sketch's own. SoftwareSerial takes the handlers for
// pin changes, so this links only because a sketch that never sleeps leaves them alone.
#include <SimonSays.h>
#include <SoftwareSerial.h>

static void showByHand(uint8_t lit)
{
    for (uint8_t colour = 0; colour < 4; colour++) {
        pinMode(static_cast<uint8_t>(5 + colour), OUTPUT);
        digitalWrite(static_cast<uint8_t>(5 + colour), lit >> colour & 1);
    }
}

// Button N gives N volts, and none gives 0.
static uint8_t readLadder()
{
    return static_cast<uint8_t>(1 << (analogRead(A0) + 102) / 205 >> 1);
}

// As a sound module is, with a pulse on A1.
static void startClip(unsigned hz)
{
    pinMode(A1, OUTPUT);
    digitalWrite(A1, hz > 0 ? HIGH : LOW);
    digitalWrite(A1, LOW);
}

static SimonSays simon(showByHand, readLadder, startClip);
static SoftwareSerial player(2, 3);

void setup()
{
    player.begin(9600);
    Serial.begin(9600);
    simon.setStyle(SimonSays::Steady);
    simon.onPress([] {});
    simon.onRoundCleared([] {});
    simon.begin(Serial);
}

void loop()
{
    simon.update();
}
