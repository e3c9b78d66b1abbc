// The parts of a SimonToy. A sketch declares those that it wants beside its toy, and links no
// other.
#ifndef SIMON_ARDUINO_PARTS_H
#define SIMON_ARDUINO_PARTS_H

#include "toy.h"
#include "win_pin.h"

extern "C" {
#include "../simon/parts/console/adviser.h"
#include "../simon/parts/console/changes.h"
#include "../simon/parts/menu.h"
#include "../simon/parts/prop/arming.h"
#include "../simon/parts/prop/code.h"
#include "../simon/parts/prop/lock.h"
#include "../simon/parts/prop/memory.h"
#include "../simon/parts/prop/patience.h"
#include "../simon/parts/prop/steps.h"
#include "../simon/parts/records.h"
#include "../simon/parts/replays.h"
#include "../simon/parts/sensing/sensing.h"
}

namespace simon_arduino
{

// Keeps the records in the board's own storage, which all games share.
class SimonRecords : protected Part
{
public:
    explicit SimonRecords(SimonToy &toy);
    int record() const;
    bool keepsRecords() const;

private:
    friend class SimonOwnRecords;
    friend class SimonMenu;
    friend class SimonConsole;
    friend class SimonMemory;
    static void hook(Part &part, Moment moment);
    bool areOnBoard() const;
    bool ownsStore() const // it opened it, so the settings there are this game's
    {
        return _records.keeps_settings;
    }
    void open(simon_store &store);
    void takeChoices();
    void saveWhole(Moment moment, bool (*write)(SimonRecords &records, const simon_save &save));

    enum : uint8_t { Working, Failing, Missing, MissingAndTold } _storage = Working;
    bool _unsaved = false;
    simon_records _records = {};
};

// The same, or in SaveSize bytes of the sketch's.
class SimonOwnRecords : public SimonRecords
{
public:
    using SimonRecords::SimonRecords;
    using Load = bool (*)(uint8_t *bytes);
    using Save = bool (*)(const uint8_t *bytes);
    bool setStorage(Function<Load> load, Function<Save> save);

private:
    static void hook(Part &part, Moment moment);

    Load _load = nullptr;
    Save _save = nullptr;
    simon_store _store = {};
};

// For each game of a sketch that has several. It refuses a pin that another game has, gives the
// tone back to a note that its own cut short, and keeps a slow save out of another's answer.
class SimonSharing : Part
{
public:
    explicit SimonSharing(SimonToy &toy);
    ~SimonSharing();
    static void endAnyGameOn(uint8_t winPin); // or it would open another's lock

private:
    static void hook(Part &part, Moment moment);
    void giveWayTo(const simon_pins &others);
    void handBackTheTone();
    void watchPlayers();

    SimonSharing *_older = nullptr; // of those that are running
    bool _sounds = false;
    simon_timer _answering = SIMON_STOPPED; // until its player is taken to have left
};

// Finds which way the buttons are wired.
class SimonSensing : Part
{
public:
    explicit SimonSensing(SimonToy &toy);

private:
    friend class SimonCheck;
    friend class SimonMasterConsole;
    friend class SimonSays;
    static void hook(Part &part, Moment moment);

    uint8_t _pulledUp = 0;
    simon_sensing _sensing = {};
};

// The menu on the buttons, and the replays.
class SimonMenu : Part
{
public:
    SimonMenu(SimonToy &toy, SimonRecords &records);

private:
    friend class SimonSays;
    SimonMenu(Port &port, SimonRecords &records) : Part(port), _records(records) // until join()
    {
    }
    void join();
    static void hook(Part &part, Moment moment);

    SimonRecords &_records;
    simon_menu _menu = {};
    simon_replays _replays = {};
};

// The wiring check, which the menu or the console starts.
class SimonCheck : Part
{
public:
    SimonCheck(SimonToy &toy, SimonSensing &sensing);

private:
    friend class SimonConsole;
    friend class SimonSays;
    explicit SimonCheck(Port &port) : Part(port) // until join()
    {
    }
    void join(SimonSensing &sensing);
    static void hook(Part &part, Moment moment);

    simon_check _check = {};
};

class SimonConsole : public Part
{
public:
    SimonConsole(SimonToy &toy, Stream &stream, SimonRecords &records, SimonCheck &check);

protected:
    friend class SimonSays;
    // A locked board's, which says nothing about the wiring until it is given a check.
    SimonConsole(Port &port, Stream &stream, SimonRecords &records, const simon_circuit *circuit);
    static void hook(Part &part, Moment moment);

    simon_console _console = {};

private:
    void checkWith(SimonCheck &check);
    void begin();
    void exchange();
    void tellError();
    void tellRefusal();

    Stream &_stream;
    SimonRecords &_records;
    const char *_reported = nullptr; // the cause of the latest error
    bool _reportsRoom = false;
    simon_settings _storedDefaults = {};
};

// Calls the sketch back at the end of update(), in silence and with any record saved. A callback
// may take its time, and call anything.
class SimonEvents : Part
{
public:
    enum Kind : uint8_t {
        Press,
        RoundCleared,
        GameOver,
        Win,
        Record,
        SignalEnd,
        GameStart,
        StageCleared,
        Kinds
    };

    explicit SimonEvents(SimonToy &toy) : Part(toy.port())
    {
    }
    void on(Kind kind, Callback callback);

private:
    static void hook(Part &part, Moment moment);
    void tellAll();
    void tell(Kind kind, int number);

    bool _startUntold = false;
    bool _ending = false; // a game's last signal is playing
    Callback _callbacks[Kinds];
};

// Each call changes one part of the sketch's style, which makes it a style of its own. Hz and ms.
class SimonStyle : Part
{
public:
    explicit SimonStyle(SimonToy &toy) : Part(toy.port())
    {
    }
    template <typename... Hz> bool setTones(Hz... hz)
    {
        static_assert(sizeof...(Hz) >= SIMON_FEWEST_COLOURS && sizeof...(Hz) <= SIMON_MOST_COLOURS,
                      "SimonSays: give 2 to 8 tones, one for each colour");
        const Amount tones[] = {hz...};
        return takeTones(tones, sizeof...(Hz));
    }
    bool setFailureTone(Amount hz);
    bool setPace(Amount on, Amount off, Whole fromLength = 1);
    bool setPause(Amount ms);
    bool setTimeLimit(Whole ms); // 0 is no limit

private:
    bool takeTones(const Amount *tones, uint8_t count);
    bool takeTone(uint16_t &tone, Amount hz, const char *function);
    bool takeTicks(uint8_t &ticks, Amount ms, const char *function);
    simon_style latest() const;
    bool want(const simon_style &style);

    simon_style _own = {};
    simon_style _before = {};
};

// A base of its own, so that it is zeroed at one go.
struct PropState {
    bool _stepsRefused;
    bool _menuAllowed;
    uint8_t _lengthSetAside;
    simon_memory *_memory;
    simon_lock _lock;
    simon_patience _patience;
    simon_arming _arming;
    simon_steps _steps;
    simon_code _code;
    simon_puzzle _puzzle;
    simon_puzzle _before;
    WinPin _winPin;
};

class SimonProp : Part, PropState
{
public:
    // cppcheck-suppress uninitDerivedMemberVar ; PropState() zeroes them
    explicit SimonProp(SimonToy &toy) : Part(toy.port()), PropState()
    {
    }

    // Steps are text such as "2,2,4,1,3" or "22413", which is copied, and a code may have stages. A
    // sequence or a code takes the place of the other, and a sequence of "" is a random one.
    bool setSequence(Text steps);
    bool setCode(Text steps);
    bool setStart(Whole length);

    // Call these before begin(). A win makes the pin active for `ms`, or with 0 until reset.
    bool setWinPin(Pin pin, const TimeOrLevel &given = 5000);
    bool setWinPin(Pin pin, Whole ms, LevelOr<Constants::WinActive> active);
    bool setArmPin(Pin pin);
    bool isArmed() const;  // always, with no arming pin
    bool isSolved() const; // only with a win pin or a master

    void lock();
    void allowMenu(); // which lock() or a win pin takes away

    // With no code, each is 0.
    uint8_t pressesOfCode() const;
    int stepOfCode(Whole number) const;
    int dueOfCode() const;
    bool hasCode() const
    {
        return _puzzle.is_code;
    }

private:
    friend class SimonMemory;
    friend class SimonRoom;
    static void hook(Part &part, Moment moment);
    static void hookWithLock(Part &part, Moment moment);
    void join();
    void check();
    void holdIfRefused();
    bool wantSteps(const char *steps, bool isCode, const char *function);

    uint8_t _winPinAsked = SIMON_NO_PIN; // even if it has been refused since
};

} // namespace simon_arduino

#endif
