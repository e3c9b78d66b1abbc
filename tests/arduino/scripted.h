// A sketch that makes the calls in script.h.
#include "script.h"
#include <EEPROM.h>
#include <SimonSays.h>
#include <new.h>

// Names that sketches often have, which the library must leave free.
enum { LED, RED, ON, OFF, SOLO, REVERSE, ADD, D4, D5, Game, Style, Sound, Error, Win, Record };
int score, level, sequence, buttons, buzzer, console, stream;

static HardwareSerial &port = SERIAL_PORT_HARDWARE;

class PlainStream : public Stream
{
public:
    int available() override
    {
        return port.available();
    }
    int read() override
    {
        return port.read();
    }
    int peek() override
    {
        return port.peek();
    }
    size_t write(uint8_t byte) override
    {
        port.write(byte);
        port.flush();
        return 1;
    }
};

static script asked;
static SimonSays *simon;
static bool hasConsole;
static bool sleeps = true; // which is several times quicker to emulate

static SimonSays *create()
{
    // An Uno has no room for malloc beside every function of the class.
    alignas(SimonSays) static uint8_t place[sizeof(SimonSays)];
    auto wired = static_cast<SimonSays::Buttons>(asked.buttons);
    auto pin = [](int index) { return static_cast<int>(asked.pins[index]); };
    SimonSays::BuzzerPins buzzerPins = asked.wiring == NO_BUZZER ? +SimonSays::NoBuzzer : pin(8);
    if (asked.wiring == TWO_PIN_BUZZER) {
        buzzerPins = {pin(8), pin(9)};
    }
    if (!WITH_OWN_PINS) {
        new (place) SimonSays(static_cast<SimonSays::Wiring>(asked.wiring), wired);
    } else if (asked.wiring == THREE_PINS) {
        new (place) SimonSays({pin(0), pin(1), pin(2)}, {pin(4), pin(5), pin(6)}, pin(8), wired);
    } else {
        new (place) SimonSays({pin(0), pin(1), pin(2), pin(3)}, {pin(4), pin(5), pin(6), pin(7)},
                              buzzerPins, wired);
    }
    return reinterpret_cast<SimonSays *>(place); // NOLINT(*NewDeleteLeaks): nothing was allocated
}

static void report(long label, int given)
{
    port.print("report "); // snprintf would not fit either
    port.print(label);
    port.print(':');
    const int values[] = {given, simon->score(), simon->record()};
    for (int value : values) {
        port.print(' ');
        port.print(value);
    }
    port.println();
}

static bool make(int32_t function, const int32_t *values, int given)
{
    switch (function) {
    case BEGIN:
        return simon->begin();
    case BEGIN_CONSOLE:
        return simon->begin(port);
    case SET_GAME:
        return simon->setGame(static_cast<SimonSays::Game>(values[0]));
    case SET_STYLE:
        return simon->setStyle(static_cast<SimonSays::Style>(values[0]));
    case SET_LENGTH:
        return simon->setLength(values[0]);
#if WITH_OWN_PINS
    case BEGIN_PLAIN_CONSOLE:
        static PlainStream plain;
        return simon->begin(plain);
    case SET_LEDS:
        return simon->setLeds(static_cast<SimonSays::LedsOn>(values[0]),
                              static_cast<SimonSays::LedsOff>(values[1]));
    case LOCK:
        simon->lock();
        break;
#else
    case SET_SOUND:
        return simon->setSound(static_cast<SimonSays::Sound>(values[0]));
    case SET_SEED:
        return simon->setSeed(values[0]);
    case SET_TONES:
        return simon->setTones(values[0], values[1], values[2], values[3]);
    case SET_FAILURE_TONE:
        return simon->setFailureTone(values[0]);
    case SET_PACE:
        return simon->setPace(values[0], values[1], values[2]);
    case SET_PAUSE:
        return simon->setPause(values[0]);
    case SET_TIME_LIMIT:
        return simon->setTimeLimit(values[0]);
#endif
    case NEW_GAME:
        simon->newGame();
        break;
    case DELAY:
        delay(static_cast<unsigned long>(values[0]));
        break;
    case REPORT:
        if (!WITH_OWN_PINS) {
            report(values[0], given);
        }
        break;
    }
    return true;
}

static void makeCalls(int32_t moment, int given)
{
    for (const script_call &call : asked.calls) {
        if (call.moment == moment && !make(call.function, call.values, given) && !hasConsole) {
            port.println("refused");
            simon->printError(port);
        }
    }
}

void setup()
{
    port.begin(9600);
    EEPROM.get(0, asked);
    for (const script_call &call : asked.calls) {
        hasConsole |= call.function == BEGIN_CONSOLE || call.function == BEGIN_PLAIN_CONSOLE;
        sleeps &= call.moment != IN_LOOP;
    }
    simon = create();
    if (!WITH_OWN_PINS) {
        simon->onRoundCleared([](int given) { makeCalls(ON_CLEARED, given); });
        simon->onGameOver([](int given) { makeCalls(ON_GAME_OVER, given); });
        simon->onWin([](int given) { makeCalls(ON_WIN, given); });
        simon->onRecord([](int given) { makeCalls(ON_RECORD, given); });
    }
    makeCalls(IN_SETUP, 0);
}

void loop()
{
    simon->update();
    makeCalls(IN_LOOP, 0);
    if (sleeps) {
        simon->sleep();
    }
}
