// A prop's pins and its puzzle. Only a sketch that calls these links the core's prop.
#include "../SimonSays.h"

static simon_prop prop;
static simon_puzzle puzzle;

void SimonSays::becomeProp()
{
    _kit.prop = &prop;
    _kit.run_prop = simon_run_prop;
}

// A bad pin makes begin() refuse too, since a prop must not play without its lock.
bool SimonSays::usePropPin(uint8_t &use, int pin)
{
    if (_running) {
        return refuse(BegunAlready);
    }
    use = SIMON_NO_PIN;
    use = choosePin(Other, pin);
    becomeProp();
    return _wiringError == NoError || refuse(_wiringError);
}

bool SimonSays::setWinPin(int pin, long ms, WinActive active)
{
    if (ms < 0 || ms > 0xFFFF || (active != WinActiveHigh && active != WinActiveLow)) {
        return refuse(BadWinPin);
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

// One that is already in force starts no game, so loop() may set it over and over.
bool SimonSays::wantPuzzle(const simon_puzzle &wanted)
{
    _kit.puzzle = &puzzle;
    _kit.run_puzzle = simon_run_puzzle;
    if (memcmp(&puzzle, &wanted, sizeof puzzle) != 0) {
        puzzle = wanted;
        newGame();
    }
    return true;
}

bool SimonSays::wantSteps(const char *steps, bool isCode)
{
    if (!steps) {
        return refuse(BadSteps);
    }
    simon_puzzle wanted = {};
    for (; *steps != '\0'; steps++) {
        if (*steps == ',' || isspace(*steps)) {
            continue;
        }
        if (*steps < '1' || *steps >= '1' + _config.pins.colours ||
            wanted.steps.length == SIMON_MAX_LENGTH) {
            return refuse(BadSteps);
        }
        simon_sequence_append(&wanted.steps, static_cast<uint8_t>(*steps - '1'));
    }
    wanted.start = puzzle.start;
    wanted.is_code = isCode && wanted.steps.length > 0;
    return wantPuzzle(wanted);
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
        return refuse(BadLength);
    }
    simon_puzzle wanted = puzzle;
    wanted.start = static_cast<uint8_t>(length);
    return wantPuzzle(wanted);
}
