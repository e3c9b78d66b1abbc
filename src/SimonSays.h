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

    // A sketch can give one of these in place of a part's pins. In a set, bit 0 is colour 1.
    typedef void (*OwnLights)(uint8_t lit); // called when the set of lit colours changes
    typedef uint8_t (*OwnButtons)();        // returns the set that is held down now
    typedef void (*OwnSound)(unsigned hz);  // called when the pitch changes; 0 is silence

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

    // Written 8, or {4, 7} for a buzzer between two pins, or SimonSays::NoBuzzer, or a function.
    class BuzzerPins
    {
    public:
        // cppcheck-suppress noExplicitConstructor
        BuzzerPins(int pin)
            : count(pin == NoBuzzer ? 0 : 1), pins{pin},
              play(pin == NoBuzzer ? nullptr : playOnPins)
        {
        }
        BuzzerPins(int first, int second) : count(2), pins{first, second}, play(playOnPins)
        {
        }
        // cppcheck-suppress noExplicitConstructor
        BuzzerPins(OwnSound sound) : count(0), pins{}, play(sound)
        {
        }

    private:
        friend class SimonSays;
        uint8_t count;
        int pins[2];
        OwnSound play;
    };

    explicit SimonSays(Wiring wiring, Buttons wired = ButtonsEitherWay);
    SimonSays(const FourPins &leds, const FourPins &buttons, const BuzzerPins &buzzer,
              Buttons wired = ButtonsEitherWay);
    SimonSays(const ThreePins &leds, const ThreePins &buttons, const BuzzerPins &buzzer,
              Buttons wired = ButtonsEitherWay);
    SimonSays(OwnLights lights, const FourPins &buttons, const BuzzerPins &buzzer,
              Buttons wired = ButtonsEitherWay);
    SimonSays(OwnLights lights, const ThreePins &buttons, const BuzzerPins &buzzer,
              Buttons wired = ButtonsEitherWay);
    SimonSays(const FourPins &leds, OwnButtons buttons, const BuzzerPins &buzzer);
    SimonSays(const ThreePins &leds, OwnButtons buttons, const BuzzerPins &buzzer);
    SimonSays(OwnLights lights, OwnButtons buttons, const BuzzerPins &buzzer, int colours = 4);
    SimonSays(const SimonSays &) = delete;
    SimonSays &operator=(const SimonSays &) = delete;

    // Whatever returns false has changed nothing, and printError() says why.
    [[gnu::always_inline]] bool begin()
    {
        bool isLocked = _config.locked; // if it surely is, the menu is not linked
        return __builtin_constant_p(isLocked) && isLocked ? beginLocked() : beginWithMenu();
    }
    bool begin(Stream &consoleStream);
    void printError(Print &output) const;

    // For LEDs that go to 5 V, and for lamps behind drivers. Call it before begin().
    bool setLeds(LedsOn on, LedsOff off = LedsOffReleased);

    // Keeps the records in SaveSize bytes of the sketch's. Each function says whether its storage
    // works; what has never been written may hold anything. Call it before begin().
    enum : int { SaveSize = sizeof(simon_save) };
    bool setStorage(bool (*load)(uint8_t *bytes), bool (*save)(const uint8_t *bytes));
    bool keepsRecords() const;

    // Call it at least every 20 ms. It never waits for the player.
    void update();

    void newGame();
    void stop(); // dark and silent until newGame()
    void setAutoRestart(bool restarts);
    int score() const;
    int record() const;
    int level() const;
    bool isPlayersTurn() const;

    // Each is called at the end of update(), in silence and with any record saved. It may take its
    // time, and call anything here. All but the last two are given the score.
    typedef void (*Callback)(int score);
    void onRoundCleared(Callback callback);
    void onGameOver(Callback callback);
    void onWin(Callback callback);
    void onRecord(Callback callback);
    void onSignalEnd(Callback callback);
    void onGameStart(Callback callback); // is given the level
    void onPress(Callback callback);     // is given the button, from 1

    // These win over what is stored, and are not stored. After begin(), a change starts a new game.
    bool setGame(Game game);
    bool setStyle(Style style);
    bool setLength(long length);
    bool setSound(Sound sound);
    bool setSeed(long seed); // 0 is random

    // Inline, as begin() is, so that the compiler can see when a sketch needs no menu.
    [[gnu::always_inline]] void lock()
    {
        becomeLocked();
        _config.locked = true;
    }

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
    bool isArmed() const; // always, with no arming pin

    // These change one part of the sketch's style, which makes it a style of its own. Hz and ms.
    bool setTones(long one, long two, long three, long four);
    bool setFailureTone(long hz);
    bool setPace(long on, long off, long fromLength = 1);
    bool setPause(long ms);
    bool setTimeLimit(long ms); // 0 is no limit

private:
    // SimonSays.cpp
    bool beginLocked();
    bool beginWithMenu();
    bool isRunning() const;
    bool mayBegin();
    void start();
    void step(uint16_t elapsed, simon_output &output);
    void restart();
    bool watchButtons() const;
    void show(uint8_t lit) const;
    void play(simon_sound sound) const;

    // arduino/wiring.cpp
    void useWiring(Wiring wiring, Buttons wired);
    template <typename Lights, typename Reader>
    void useParts(uint8_t colours, Lights lights, Reader buttons, const BuzzerPins &buzzer,
                  Buttons wired);
    void useLights(const int *pins);
    void useLights(OwnLights lights);
    void useButtons(const int *pins);
    void useButtons(OwnButtons buttons);
    void useBuzzer(const BuzzerPins &buzzer);
    void choosePin(uint8_t &use, int pin, bool isLed = false);

    // arduino/pins.cpp
    static void playOnPins(unsigned hz);

    // arduino/settings.cpp
    void becomeLocked();
    bool want(simon_setting setting, long value);
    bool wantStyle(const simon_style &style);
    simon_style wantedStyle() const;
    void expectChanges();
    bool applyChanges();
    simon_settings comingSettings() const;
    bool isAboutToRestart() const;

    // arduino/events.cpp
    static void listenForScores(Callback &slot, Callback callback);
    static void listenForAll(Callback &slot, Callback callback);
    void tellScores(const simon_events &events);
    void tellAll(const simon_events &events);
    void tell(Callback callback, int value);

    // arduino/storage.cpp
    void save(bool finish);

    // arduino/prop.cpp
    bool usePropPin(uint8_t &use, int pin);
    bool wantSteps(const char *steps, bool isCode);

    // arduino/errors.cpp
    bool refuse(const char *cause);
    bool refuseIfRunning();

    // Any number of objects may be made and set up, but only one can begin. What only that one
    // needs is not here.
    simon_config _config = {};
    const char *_wiringError = nullptr; // found by the constructor, for begin() to refuse
    const char *_error = nullptr;       // both are in flash
    OwnLights _show = nullptr;
    OwnButtons _read = nullptr;
    OwnSound _play = nullptr;
    simon_settings _wanted = {};      // the defaults, with what the sketch has set
    simon_style *_ownStyle = nullptr; // while that style is SIMON_OWN_STYLE
    uint8_t _given = 0;               // a bit for each simon_setting that it has set
    uint8_t _fresh = 0;               // and for each that is not in force yet
    Callback _onRoundCleared = nullptr;
    Callback _onGameOver = nullptr;
    Callback _onWin = nullptr;
    Callback _onRecord = nullptr;
};

#endif
