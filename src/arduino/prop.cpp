// A prop's puzzle and its arming pin, and what keeps it from playing.
#include "parts.h"

extern "C" {
#include "../simon/base/contradictions.h"
}

namespace simon_arduino
{

static const uint8_t LENGTH_IS_SET = 1 << SIMON_SETTING_LENGTH;

WinPin *WinPin::_first;

WinPin::~WinPin()
{
    for (WinPin **place = &_first; *place; place = &(*place)->_next) {
        if (*place == this) {
            noInterrupts();
            *place = _next;
            interrupts();
            write(false);
            return;
        }
    }
}

static const char *badSteps()
{
    return SIMON_TEXT("give 1 to 100 steps, each the number of a button, and a code 1 to 4 stages");
}

void SimonProp::join()
{
    if (!isAttached()) {
        attach(hook);
    }
}

void SimonProp::check()
{
    bool hasLength = _port.setBySketch & LENGTH_IS_SET;
    _port.setBySketch |= _lengthSetAside; // for when the steps are taken away
    const char *cause = simon_contradiction(&_port.config, &_puzzle, hasLength);
    if (cause) {
        _port.refuse(cause, SIMON_TEXT("begin()"));
    }
    _port.blocked |= cause || _stepsRefused;
}

// Refused steps never leave an ordinary game in their place, and no game plays that could not win.
void SimonProp::holdIfRefused()
{
    simon_toy &toy = _port.toy;
    bool never = !simon_can_be_solved(&_port.config, &_puzzle);
    bool holds = never || (_stepsRefused && _puzzle.steps.length == 0);
    if (holds != ((toy.rests & SIMON_REST_REFUSED) != 0)) {
        simon_set_rest(&toy, SIMON_REST_REFUSED, holds);
        _port.restart();
    }
    if (holds) {
        _port.refuse(never ? simon_contradiction(&_port.config, &_puzzle, false) : badSteps(),
                     nullptr);
        simon_signaller_hold(&toy.signaller, lightsOfRefusal(), SIMON_SILENCE);
    }
}

void SimonProp::hook(Part &part, Moment moment)
{
    auto &self = static_cast<SimonProp &>(part);
    Port &port = self._port;
    bool hasArmPin = simon_config_has_arm_pin(&port.config);
    if (moment == Moment::Checking) {
        self.check();
    } else if (moment == Moment::Beginning && hasArmPin) {
        pinMode(port.config.pins.arm, INPUT_PULLUP);
    } else if (moment == Moment::Reading) {
        self._arming.pin_high = hasArmPin && digitalRead(port.config.pins.arm) == HIGH;
        self.holdIfRefused();
    } else if (moment == Moment::Writing && (port.toy.rests & SIMON_REST_REFUSED)) {
        port.output.wait = SIMON_AT_ONCE;
    }
}

bool SimonProp::setArmPin(Pin pin)
{
    const char *function = SIMON_TEXT("setArmPin()");
    if (_port.running) {
        return _port.refuseAsLate(function);
    }
    join();
    simon_arming_attach(&_arming, &_port.toy);
    return _port.choosePin(_port.config.pins.arm, pin.value, function);
}

bool SimonProp::isArmed() const
{
    return _port.running && !(_port.toy.rests & SIMON_REST_DISARMED);
}

bool SimonProp::isSolved() const
{
    return _lock.state >= SIMON_LOCK_OPEN;
}

void SimonProp::lock()
{
    simon_patience_attach(&_patience, &_port.toy);
    _menuAllowed = false;
    if (_port.running && !_port.config.locked) { // stored settings are in force, or the menu open
        _port.toy.settings = _port.config.defaults;
        _port.restart();
    }
    _port.config.locked = true;
}

void SimonProp::allowMenu()
{
    _menuAllowed = true;
    _port.config.locked = false;
}

bool SimonProp::wantSteps(const char *steps, bool isCode, const char *function)
{
    join();
    simon_puzzle wanted = _puzzle;
    wanted.is_code = isCode;
    wanted.steps = {};
    uint8_t stages = steps ? simon_steps_read(&wanted.steps, steps, _port.config.pins.colours) : 0;
    if (stages == 0 || (isCode ? wanted.steps.length == 0 : stages > 1)) {
        // A toy that is being played goes on.
        _stepsRefused |= !_port.running || isCode || _port.config.locked ||
                         simon_config_has_win_pin(&_port.config);
        return _port.refuse(badSteps(), function);
    }
    if (_port.running) {
        _stepsRefused = false;
    } else if (wanted.steps.length > 0) { // they take the place of an earlier length
        _lengthSetAside |= _port.setBySketch & LENGTH_IS_SET;
        _port.setBySketch &= static_cast<uint8_t>(~LENGTH_IS_SET);
    }
    _port.change(OfPuzzle, &_puzzle, &_before, &wanted, sizeof wanted);
    return true;
}

bool SimonProp::setSequence(Text steps)
{
    simon_steps_attach(&_steps, &_port.toy, &_puzzle);
    return wantSteps(steps.value, false, SIMON_TEXT("setSequence()"));
}

bool SimonProp::setCode(Text steps)
{
    simon_code_attach(&_code, &_port.toy, &_puzzle);
    return wantSteps(steps.value, true, SIMON_TEXT("setCode()"));
}

bool SimonProp::setStart(Whole length)
{
    if (!isWithin(length.value, 1, SIMON_MAX_LENGTH)) {
        return _port.refuse(badLength(), SIMON_TEXT("setStart()"));
    }
    join();
    simon_steps_attach(&_steps, &_port.toy, &_puzzle);
    simon_puzzle wanted = _puzzle;
    wanted.start = static_cast<uint8_t>(length.value);
    _port.change(OfPuzzle, &_puzzle, &_before, &wanted, sizeof wanted);
    return true;
}

uint8_t SimonProp::pressesOfCode() const
{
    simon_activity activity = _port.toy.activity;
    return activity >= SIMON_AWAITING_CODE ? _code.entered : 0;
}

int SimonProp::stepOfCode(Whole number) const
{
    return hasCode() && isWithin(number.value, 1, _puzzle.steps.length)
               ? simon_puzzle_colour(&_puzzle, static_cast<uint8_t>(number.value - 1)) + 1
               : 0;
}

int SimonProp::dueOfCode() const
{
    uint8_t due = hasCode() ? simon_code_due(&_code, &_port.toy) : uint8_t{SIMON_ANSWERED};
    return due < SIMON_MOST_COLOURS ? due + 1 : 0;
}

} // namespace simon_arduino
