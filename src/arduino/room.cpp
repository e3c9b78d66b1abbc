// A prop's tries, its rolling code, and what its game master can do.
#include "room.h"

namespace simon_arduino
{

SimonRoom::SimonRoom(SimonProp &prop) : Part(prop._port), _prop(prop)
{
    _master.puzzle = &prop._puzzle;
    _master.code = &prop._code;
    _master.lock = &prop._lock;
    _master.tries = &_tries;
    simon_code_attach(&prop._code, &_port.toy, &prop._puzzle);
    prop.join();
    attach(hook);
}

void SimonRoom::hook(Part &part, Moment moment)
{
    auto &self = static_cast<SimonRoom &>(part);
    SimonProp &prop = self._prop;
    self._master.memory = prop._memory;
    if (moment == Moment::Checking && prop._lock.stays_solved &&
        !simon_config_has_win_pin(&self._port.config)) {
        simon_lock_attach(&prop._lock, &self._port.toy, 0); // which is what keeps it solved
    }
}

// --- Before begin()

bool SimonRoom::setTries(Whole tries, Whole seconds)
{
    const char *function = SIMON_TEXT("setTries()");
    if (_port.running) {
        return _port.refuseAsLate(function);
    }
    if (!isWithin(tries.value, 0, SIMON_MOST_TRIES) ||
        !isWithin(seconds.value, 1, SIMON_LONGEST_WAIT_S)) {
        _port.blocked = true; // or the players would have tries without end
        return _port.refuse(SIMON_TEXT("tries are 1 to 100, and a wait is 1 to 3600 seconds"),
                            function);
    }
    _prop._puzzle.tries = static_cast<uint8_t>(tries.value);
    _prop._puzzle.wait_s = static_cast<uint16_t>(seconds.value);
    simon_tries_attach(&_tries, &_port.toy, &_prop._code);
    return true;
}

bool SimonRoom::setCodeEntry(OneOf<Constants::CodeEntry> entry)
{
    if (_port.running) {
        return _port.refuseAsLate(SIMON_TEXT("setCodeEntry()"));
    }
    _prop._puzzle.rolling = entry.value == Constants::Rolling;
    simon_rolling_attach(&_rolling, &_prop._code);
    return true;
}

bool SimonRoom::allowMaster()
{
    if (_port.running) {
        return _port.refuseAsLate(SIMON_TEXT("allowMaster()"));
    }
    _prop._puzzle.has_master = true;
    _prop._lock.stays_solved = true;
    if (!_prop._menuAllowed) { // which begin() refuses
        _prop.lock();
    }
    return true;
}

// --- After it

bool SimonRoom::isRunning(const char *function)
{
    if (_port.running && _port.changes != 0) {
        _port.takeChanges(_port);
    }
    return (_port.running && !(_port.toy.rests & SIMON_REST_REFUSED)) ||
           _port.refuse(SIMON_TEXT("the prop has not begun"), function);
}

void SimonRoom::catchUp()
{
    _port.stepDue = true;
    _port.updateAndTell();
}

bool SimonRoom::finish(const char *cause, const char *function)
{
    if (cause) {
        return _port.refuse(cause, function);
    }
    catchUp();
    _port.call(Moment::Saving);
    _port.call(Moment::Opening);
    return !(_prop._memory && _prop._memory->save_failed);
}

bool SimonRoom::solve()
{
    const char *function = SIMON_TEXT("solve()");
    simon_master_attach(&_master, &_port.toy);
    if (!isRunning(function)) {
        return false;
    }
    catchUp(); // a pulse may have ended meanwhile
    return finish(simon_master_solve(&_master, &_port.toy), function);
}

bool SimonRoom::restart()
{
    const char *function = SIMON_TEXT("restart()");
    if (!isRunning(function)) {
        return false;
    }
    simon_set_rest(&_port.toy, SIMON_REST_STOPPED, false);
    simon_ask(&_port.toy, SIMON_DO_START);
    _port.call(Moment::Restarting);
    _port.forgetElapsed();
    return finish(nullptr, function);
}

bool SimonRoom::hint()
{
    const char *function = SIMON_TEXT("hint()");
    if (!isRunning(function)) {
        return false;
    }
    catchUp(); // so that the time before now is not taken off its flashes
    return finish(simon_master_hint(&_master, &_port.toy), function);
}

bool SimonRoom::keepCode(Text steps)
{
    const char *function = SIMON_TEXT("keepCode()");
    if (!isRunning(function)) {
        return false;
    }
    return finish(_prop._puzzle.has_master
                      ? simon_master_set_code(&_master, &_port.toy, steps.value ? steps.value : "")
                      : SIMON_TEXT("call allowMaster() first"),
                  function);
}

int SimonRoom::stage() const
{
    return simon_master_look(&_master, &_port.toy).stage;
}

int SimonRoom::wrongTries() const
{
    return _prop._code.wrong_tries;
}

int SimonRoom::secondsToWait() const
{
    return static_cast<int>(simon_tries_seconds_left(&_tries));
}

// --- Over serial

SimonMasterConsole::SimonMasterConsole(SimonRoom &room, Stream &stream, SimonRecords &records,
                                       const SimonSensing *sensing)
    : SimonConsole(room._port, stream, records, sensing ? &sensing->_sensing.circuit : nullptr),
      _room(room)
{
    room.allowMaster();
    simon_master_attach(&room._master, &_port.toy);
    attach(hook);
}

void SimonMasterConsole::hook(Part &part, Moment moment)
{
    auto &self = static_cast<SimonMasterConsole &>(part);
    if (moment == Moment::Beginning) {
        simon_control_attach(&self._control, &self._port.toy, &self._room._master, &self._console);
    }
    SimonConsole::hook(part, moment);
}

} // namespace simon_arduino
