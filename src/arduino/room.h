// The parts that make a prop a room's: its memory, its tries, and its game master.
#ifndef SIMON_ARDUINO_ROOM_H
#define SIMON_ARDUINO_ROOM_H

#include "parts.h"

extern "C" {
#include "../simon/parts/console/control.h"
#include "../simon/parts/prop/rolling.h"
}

namespace simon_arduino
{

// Keeps the prop's state through a power cut, where the records are kept. Only one game on a board
// can have it there.
class SimonMemory : public Part
{
public:
    SimonMemory(SimonProp &prop, SimonRecords &records);

    // In SaveSize bytes of the sketch's, which are not those of the records.
    bool setPropStorage(Function<SimonOwnRecords::Load> load, Function<SimonOwnRecords::Save> save);

private:
    static void hook(Part &part, Moment moment);
    static void hookWithOwnStorage(Part &part, Moment moment);
    bool isWanted() const;
    void beginOnBoard();
    void join();
    void saveWhole(Moment moment, SimonOwnRecords::Save write);
    void openIfSaved();
    void awaitRestoring();

    SimonProp &_prop;
    SimonRecords &_records;
    SimonOwnRecords::Load _load = nullptr;
    SimonOwnRecords::Save _save = nullptr;
    simon_memory _memory = {};
};

class SimonRoom : public Part
{
public:
    explicit SimonRoom(SimonProp &prop);

    // Call these before begin(). With a master, the prop is locked, and stays solved until
    // restart().
    bool setTries(Whole tries, Whole seconds = 30); // 0 is no limit
    bool setCodeEntry(OneOf<Constants::CodeEntry> entry);
    bool allowMaster();

    // Each has acted, and been saved, by the time that it returns true.
    bool solve();
    bool restart();
    bool hint();
    bool keepCode(Text steps);

    int stage() const; // from 1
    int wrongTries() const;
    int secondsToWait() const;

private:
    friend class SimonMasterConsole;
    static void hook(Part &part, Moment moment);
    bool isRunning(const char *function);
    void catchUp();
    bool finish(const char *cause, const char *function);

    SimonProp &_prop;
    simon_master _master = {};
    simon_tries _tries = {};
    simon_rolling _rolling = {};
};

// A console that takes a master's commands. To leave an Uno room for those, it says nothing about
// the wiring.
class SimonMasterConsole : public SimonConsole
{
public:
    SimonMasterConsole(SimonRoom &room, Stream &stream, SimonRecords &records,
                       const SimonSensing *sensing = nullptr);

private:
    static void hook(Part &part, Moment moment);

    SimonRoom &_room;
    simon_control _control = {};
};

} // namespace simon_arduino

#endif
