// Sleeping between steps. Only a sketch that does so links this file, and so the board's handlers
// for pin changes, which SoftwareSerial would want too.
#include "board.h"
#include "toy.h"

namespace simon_arduino
{

// Before powering down, so that what the sketch has printed gets out.
static const uint8_t LINGER_MS = 100;

// False if one of them cannot wake the board. A released LED's pin floats, so it is not watched.
static bool watchPins(const Port &port)
{
    bool wakes = true;
    for (uint8_t part = 0; part < SIMON_PARTS; part++) {
        uint8_t pin = simon_pin_of_part(&port.config.pins, part);
        bool watched = part < SIMON_PART_BUTTONS
                           ? port.driven & simon_bit(part)
                           : part < SIMON_PART_BUZZER || part == SIMON_PART_ARM;
        if (pin != SIMON_NO_PIN && !Board::wakeOn(pin, watched) && watched) {
            wakes = false;
        }
    }
    return wakes;
}

// What cannot wake the board is looked at every millisecond, and so is another game.
void SimonToy::sleep()
{
    if (!_port.running || _port.changes != 0) {
        return;
    }
    bool wakes = watchPins(_port) && gamesBegun == 1;
    simon_timer wait = simon_timer_sooner(_port.output.wait, wakes ? _port.pollMs : 1);
    _port.watchButtons();
    while (!_port.stepDue && (wait == SIMON_STOPPED || _port.elapsed < wait)) {
        // Waking from power-down is too slow for a driven pin that has been shorted.
        _port.stepDue =
            Board::nap(wait == SIMON_STOPPED && _port.elapsed > LINGER_MS && !_port.driven);
        _port.countTime();
    }
}

} // namespace simon_arduino
