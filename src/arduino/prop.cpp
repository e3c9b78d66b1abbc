// A prop's pins and its puzzle. Only a sketch that calls these links the core's prop.
#include "port.h"

namespace simon_arduino
{

bool winPinActive;
static simon_puzzle *wantedPuzzle;
static simon_puzzle puzzle;

static simon_prop prop;

void becomeBareProp()
{
    if (!kit.prop) {
        kit.prop = &prop;
        kit.run_prop = simon_run_bare_prop;
    }
}

static void becomeProp()
{
    kit.prop = &prop;
    kit.run_prop = simon_run_prop;
}

static void driveWinPin()
{
    drive(kit.config->pins.win, winPinActive != kit.config->win_active_low);
}

void preparePropPins()
{
    driveWinPin();
    if (simon_config_has_arm_pin(kit.config)) {
        pinMode(kit.config->pins.arm, INPUT_PULLUP);
        readings.arm_pin_high = true; // until update() reads it
    }
}

void readArmPin()
{
    if (simon_config_has_arm_pin(kit.config)) {
        readings.arm_pin_high = digitalRead(kit.config->pins.arm) == HIGH;
    }
}

// A win has been granted a pulse, which has not begun.
bool isPulseAwaited()
{
    return kit.prop && kit.prop->lock.state != SIMON_LOCK_SHUT && !winPinActive;
}

bool isPulseDue()
{
    return isPulseAwaited() && kit.prop->lock.state == SIMON_LOCK_OPEN;
}

void showWinPin(bool active)
{
    if (active != winPinActive) {
        winPinActive = active;
        driveWinPin();
    }
}

bool isPuzzleChanging()
{
    return wantedPuzzle && memcmp(&puzzle, wantedPuzzle, sizeof puzzle) != 0;
}

bool applyPuzzle()
{
    if (!isPuzzleChanging()) {
        return false;
    }
    puzzle = *wantedPuzzle;
    return true;
}

static simon_puzzle &puzzleToChange()
{
    static simon_puzzle wanted;
    wantedPuzzle = &wanted;
    kit.puzzle = &puzzle;
    kit.run_puzzle = simon_run_puzzle;
    return wanted;
}

} // namespace simon_arduino

using namespace simon_arduino;

// A bad pin or pulse makes begin() refuse too, since a prop must not play without its lock.
bool SimonSays::usePropPin(uint8_t &use, int pin)
{
    if (isRunning()) {
        return refuseIfRunning();
    }
    choosePin(use, pin);
    becomeProp();
    return !_wiringError || refuse(_wiringError);
}

bool SimonSays::setWinPin(int pin, long ms, WinActive active)
{
    if (isRunning()) {
        return refuseIfRunning();
    }
    if (ms < 0 || ms > 0xFFFF || (active != WinActiveHigh && active != WinActiveLow)) {
        _wiringError = SIMON_TEXT("a win pin is active high or low, for 0 to 65535 ms");
        return refuse(_wiringError);
    }
    if (!usePropPin(_config.pins.win, pin)) {
        return false;
    }
    _config.win_ms = static_cast<uint16_t>(ms);
    _config.win_active_low = active == WinActiveLow;
    return true;
}

bool SimonSays::setArmPin(int pin)
{
    return usePropPin(_config.pins.arm, pin);
}

bool SimonSays::isArmed() const
{
    return isRunning() && !(kit.prop && kit.prop->disarmed);
}

static bool parse(const char *text, uint8_t colours, simon_sequence &steps)
{
    for (; *text != '\0'; text++) {
        if (*text == ',' || isspace(static_cast<uint8_t>(*text))) {
            continue;
        }
        if (*text < '1' || *text >= '1' + colours || steps.length == SIMON_MAX_LENGTH) {
            return false;
        }
        simon_sequence_append(&steps, static_cast<uint8_t>(*text - '1'));
    }
    return true;
}

bool SimonSays::wantSteps(const char *steps, bool isCode)
{
    simon_sequence parsed = {};
    if (!steps || !parse(steps, _config.pins.colours, parsed)) {
        return refuse(SIMON_TEXT("give up to 100 steps, each the number of a button"));
    }
    simon_puzzle &wanted = puzzleToChange();
    wanted.steps = parsed;
    wanted.is_code = isCode && parsed.length > 0;
    expectChanges();
    return true;
}

bool SimonSays::setSequence(const char *steps)
{
    return wantSteps(steps, false);
}

bool SimonSays::setCode(const char *steps)
{
    becomeProp();
    return wantSteps(steps, true);
}

bool SimonSays::setStart(long length)
{
    if (length < 1 || length > SIMON_MAX_LENGTH) {
        return refuse(badLength());
    }
    puzzleToChange().start = static_cast<uint8_t>(length);
    expectChanges();
    return true;
}
