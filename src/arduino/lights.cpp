// The game's lights, at the sketch's wish.
#include "extras.h"

namespace simon_arduino
{

SimonLights::SimonLights(SimonToy &toy) : Part(toy.port())
{
    attach(hook);
}

bool SimonLights::take(uint8_t &set, Colours colours, const char *function)
{
    uint8_t all = simon_all_of(_port.config.pins.colours);
    if (!colours.allExist || colours.set > all) {
        return _port.refuseNumber(_port.config.pins.colours, SIMON_TEXT("a colour is 1 to %N"),
                                  function);
    }
    set = colours.isEvery ? all : colours.set;
    return true;
}

uint8_t SimonLights::over(uint8_t gamesLit) const
{
    return (_holds ? _held : gamesLit) | _flashed;
}

void SimonLights::showNow()
{
    if (_port.running) {
        uint8_t before = _port.shown;
        _port.show(over(_port.toy.signaller.lit));
        _port.stepDue |= _port.shown != before;
    }
}

bool SimonLights::flashLights(Colours colours, Whole ms)
{
    const char *function = SIMON_TEXT("flashLights()");
    if (!isWithin(ms.value, 1, 0xFFFF)) {
        return _port.refuse(SIMON_TEXT("a flash is 1 to 65535 ms"), function);
    }
    if (!take(_flashed, colours, function)) {
        return false;
    }
    _flashLeft = static_cast<simon_timer>(ms.value);
    if (_port.running) {
        _port.countTime(); // the next step takes off the time before now too
        _flashLeft = static_cast<simon_timer>(
            ms.value + _port.elapsed < 0xFFFF ? ms.value + _port.elapsed : 0xFFFF);
    }
    _port.stepDue = true;
    showNow();
    return true;
}

bool SimonLights::holdLights(Colours colours)
{
    if (!take(_held, colours, SIMON_TEXT("holdLights()"))) {
        return false;
    }
    _holds = true;
    _flashed = 0;
    showNow();
    return true;
}

bool SimonLights::releaseLights()
{
    _holds = false;
    _flashed = 0;
    showNow();
    return true;
}

void SimonLights::hook(Part &part, Moment moment)
{
    auto &self = static_cast<SimonLights &>(part);
    if (moment == Moment::Showing) {
        simon_output &output = self._port.output;
        if (simon_timer_run(&self._flashLeft, self._port.toy.elapsed)) {
            self._flashed = 0;
        }
        output.lit = self.over(output.lit);
        output.wait = simon_timer_sooner(output.wait, self._flashLeft);
    } else if (moment == Moment::Restarting && !(self._port.toy.rests & SIMON_REST_SOLVED) &&
               self._flashLeft > self._port.elapsed) {
        self._flashLeft -= self._port.elapsed; // which the next step will not be told of now
    } else if (moment == Moment::Stopping) {
        self.releaseLights();
    }
}

} // namespace simon_arduino
