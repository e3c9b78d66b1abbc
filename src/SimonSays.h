// The Simon memory game as an Arduino library. docs/library.md is the reference.
#ifndef SIMON_SAYS_H
#define SIMON_SAYS_H

#include <Arduino.h>

extern "C" {
#include "simon/simon.h"
}

class SimonSays
{
public:
    // Mixed case, because sketches and other libraries define macros such as D4, OFF and REVERSE.
    enum Wiring : int { WiringD5, WiringD4, WiringWokwi, WiringSik, WiringSik3 };
    enum Buttons : int { ButtonsTo5V, ButtonsToGround, ButtonsEitherWay };
    enum LedsOn : int { LedsOnLow = LOW, LedsOnHigh = HIGH }; // a sketch may pass those by mistake
    enum LedsOff : int { LedsOffReleased, LedsOffDriven };
    enum : int { NoBuzzer = -2 }; // in place of a pin
    enum Game : int { Solo, Reverse, Add, Knockout };
    enum Style : int { Arcade, Steady, Classic, Relaxed };
    enum Sound : int { SoundOn, SoundOff, Beeper, BeeperLow };

    // Written {2, 3, 4, 5}, or {2, 3, 4} for a game of three colours. No other count compiles.
    class FourPins
    {
    public:
        FourPins(int one, int two, int three, int four) : pins{one, two, three, four}
        {
        }

    private:
        friend class SimonSays;
        int pins[SIMON_COLOURS];
    };

    class ThreePins
    {
    public:
        ThreePins(int one, int two, int three) : pins{one, two, three}
        {
        }

    private:
        friend class SimonSays;
        int pins[SIMON_FEWEST_COLOURS];
    };

    // Written 8, or {4, 7} for a buzzer between two pins, or SimonSays::NoBuzzer.
    class BuzzerPins
    {
    public:
        // cppcheck-suppress noExplicitConstructor
        BuzzerPins(int pin) : count(pin == NoBuzzer ? 0 : 1), pins{pin}
        {
        }
        BuzzerPins(int first, int second) : count(2), pins{first, second}
        {
        }

    private:
        friend class SimonSays;
        uint8_t count;
        int pins[2];
    };

    explicit SimonSays(Wiring wiring, Buttons wired = ButtonsEitherWay);
    SimonSays(const FourPins &leds, const FourPins &buttons, const BuzzerPins &buzzer,
              Buttons wired = ButtonsEitherWay);
    SimonSays(const ThreePins &leds, const ThreePins &buttons, const BuzzerPins &buzzer,
              Buttons wired = ButtonsEitherWay);
    SimonSays(const SimonSays &) = delete;
    SimonSays &operator=(const SimonSays &) = delete;

    // Whatever returns false has changed nothing, and printError() says why.
    bool begin();
    bool begin(Stream &consoleStream);
    void printError(Print &output) const;

    // For LEDs that go to 5 V, and for lamps behind drivers. Call it before begin().
    bool setLeds(LedsOn on, LedsOff off = LedsOffReleased);

    // Call it at least every 20 ms. It never waits for the player.
    void update();

    void newGame();
    int score() const;
    int record() const;

    // Each is called at the end of update(), with the score, and may call anything here.
    typedef void (*Callback)(int score);
    void onRoundCleared(Callback callback);
    void onGameOver(Callback callback);
    void onWin(Callback callback);
    void onRecord(Callback callback);

    // These win over what is stored, and are not stored. After begin(), a change starts a new game.
    bool setGame(Game game);
    bool setStyle(Style style);
    bool setLength(long length);
    bool setSound(Sound sound);
    bool setSeed(long seed); // 0 is random
    void lock();

    // For a prop. Steps are text such as "2,2,4,1,3" or "22413", which is copied; "" takes them
    // away. A sequence or a code takes the place of the other. After begin(), a change starts a new
    // game.
    bool setSequence(const char *steps);
    bool setCode(const char *steps);
    bool setStart(long length);

    // Call these before begin(). A win makes the pin active for `ms`, or with 0 until reset.
    enum WinActive : int { WinActiveLow = LOW, WinActiveHigh = HIGH };
    bool setWinPin(int pin, long ms = 5000, WinActive active = WinActiveHigh);
    bool setArmPin(int pin);

    // These change one part of the sketch's style, which makes it a style of its own. Hz and ms.
    bool setTones(long one, long two, long three, long four);
    bool setFailureTone(long hz);
    bool setPace(long on, long off, long fromLength = 1);
    bool setPause(long ms);
    bool setTimeLimit(long ms); // 0 is no limit

private:
    enum Error : uint8_t {
        NoError,
        PinMissing,
        PinOfSerial,
        PinOfLed,
        PinTwice,
        BadChoice,
        BadLeds,
        BadLength,
        BadSeed,
        BadTone,
        BadDuration,
        BadTimeLimit,
        TooManyPaces,
        BadSteps,
        BadWinPin,
        BegunAlready,
    };
    enum Part : uint8_t { Led, Other };

    // SimonSays.cpp
    bool mayBegin();
    void start();
    simon_events step(uint16_t elapsed);
    uint16_t takeElapsed();
    void save();
    void callBack(const simon_events &events);

    // arduino/wiring.cpp
    void useWiring(Wiring wiring, Buttons wired);
    void usePins(uint8_t colours, const int *leds, const int *buttons, const BuzzerPins &buzzer);
    uint8_t choosePin(Part part, int pin);

    // arduino/pins.cpp
    void releasePins();
    void pullUp(uint8_t buttons);
    uint8_t readButtons() const;
    bool watchButtons();
    void followPinRequest(const simon_pin_request &request);
    uint8_t levelOfLed(uint8_t colour) const;
    void showLeds(uint8_t lit);
    void guardLeds();
    void playBuzzer(simon_sound sound);
    void showWinPin(bool active);
    void readArmPin();

    // arduino/settings.cpp
    bool want(simon_setting setting, long value);
    bool wantStyle(const simon_style &style);
    void applyWanted();

    // arduino/prop.cpp
    void becomeProp();
    bool usePropPin(uint8_t &use, int pin);
    bool wantSteps(const char *steps, bool isCode);
    bool wantPuzzle(const simon_puzzle &wanted);

    // arduino/console.cpp
    void exchangeBytes(uint16_t elapsed);
    void reportError();

    // arduino/errors.cpp
    bool refuse(Error error);
    const char *errorText() const;

    bool _running = false;
    Error _wiringError = NoError; // found by the constructor, for begin() to refuse
    Error _error = NoError;
    int _badPin = 0;
    bool _stepDue = false;
    uint8_t _lit = 0xFF;  // a set of LEDs, or at first none, so that the first showing acts
    uint8_t _driven = 0;  // a set of LEDs
    uint8_t _pullUps = 0; // a set of buttons
    uint8_t _given = 0;   // a bit for each simon_setting that the sketch has set
    simon_sound _sounding = {};
    uint32_t _countedUntil = 0; // micros()
    uint32_t _writtenAt = 0;    // micros()
    Callback _onRoundCleared = nullptr;
    Callback _onGameOver = nullptr;
    Callback _onWin = nullptr;
    Callback _onRecord = nullptr;
    // Pointers, so that a sketch with no console links none of its code or texts.
    void (*_step)(uint16_t, simon_output *) = nullptr;
    void (SimonSays::*_exchangeBytes)(uint16_t) = nullptr;
    simon_settings _wanted = {};   // the defaults, with what the sketch has set
    simon_style _wantedStyle = {}; // that of `_wanted.style`
    simon_config _config = {};
    // Only one object can begin, and fixed addresses make the core's code smaller.
    static simon_readings _readings;
    static simon_kit _kit;
    static simon_check _check;
    static simon_toy _toy;
};

#endif
