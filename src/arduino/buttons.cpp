// The parts that a player reaches with the buttons alone: sensing, the menu and the wiring check.
#include "board.h"
#include "parts.h"

namespace simon_arduino
{

SimonSensing::SimonSensing(SimonToy &toy) : Part(toy.port())
{
    simon_take_over(&_port.toy, SIMON_HELD_BACK); // until it has its guess
    attach(hook);
}

void SimonSensing::hook(Part &part, Moment moment)
{
    auto &self = static_cast<SimonSensing &>(part);
    Port &port = self._port;
    simon_circuit &circuit = self._sensing.circuit;
    if (moment == Moment::Beginning) {
        simon_sensing_attach(&self._sensing, &port.toy, &port.config);
    } else if (moment == Moment::Reading) {
        port.held = simon_sensing_read(&self._sensing, &port.toy, port.elapsed, port.high);
    } else if (moment == Moment::Writing) {
        if (circuit.phase == SIMON_CIRCUIT_READING) {
            port.pullUp(self._pulledUp = 0);
            delayMicroseconds(SIMON_SENSE_US);
            circuit.sensed_high = port.readButtons();
            port.stepDue = true;
        }
        uint8_t pullUps = simon_circuit_pull_ups(&circuit, port.output.wait == SIMON_STOPPED);
        if (pullUps != self._pulledUp) {
            port.pullUp(self._pulledUp = pullUps);
        }
    }
}

SimonMenu::SimonMenu(SimonToy &toy, SimonRecords &records) : SimonMenu(toy.port(), records)
{
    join();
}

void SimonMenu::join()
{
    attach(hook);
}

void SimonMenu::hook(Part &part, Moment moment)
{
    auto &self = static_cast<SimonMenu &>(part);
    if (moment == Moment::Beginning) {
        self._records.takeChoices();
        simon_menu_attach(&self._menu, &self._port.toy, &self._port.config);
        simon_replays_attach(&self._replays, &self._port.toy);
    }
}

SimonCheck::SimonCheck(SimonToy &toy, SimonSensing &sensing) : SimonCheck(toy.port())
{
    join(sensing);
}

void SimonCheck::join(SimonSensing &sensing)
{
    simon_check_attach(&_check, &_port.toy, &sensing._sensing.circuit);
    attach(hook);
}

// The spare pins are the sketch's, so no stray wire is looked for.
void SimonCheck::hook(Part &part, Moment moment)
{
    auto &self = static_cast<SimonCheck &>(part);
    Port &port = self._port;
    bool drivesDark = Board::readsOutputs && !port.ownLights &&
                      simon_check_is_in(&self._check, &port.toy, SIMON_CHECK_DRIVING_DARK);
    if (moment == Moment::Reading) {
        self._check.shorted_now = port.shorted;
    } else if (moment == Moment::Writing && drivesDark != port.drivesDark) {
        port.drivesDark = drivesDark;
        port.showAfresh();
    }
}

} // namespace simon_arduino
