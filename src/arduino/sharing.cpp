// Several games on one board.
#include "parts.h"

namespace simon_arduino
{

static const simon_timer LONGEST_THOUGHT_MS = 5000;

static SimonSharing *running;

SimonSharing::SimonSharing(SimonToy &toy) : Part(toy.port())
{
    attach(hook);
}

SimonSharing::~SimonSharing()
{
    for (SimonSharing **place = &running; *place; place = &(*place)->_older) {
        if (*place == this) {
            *place = _older;
            gamesBegun--;
            return;
        }
    }
}

// Two games may share a buzzer, and no other pin.
void SimonSharing::giveWayTo(const simon_pins &others)
{
    for (uint8_t part = 0; part < SIMON_PARTS; part++) {
        uint8_t pin = simon_pin_of_part(&others, part);
        bool isBuzzer = part == SIMON_PART_BUZZER || part == SIMON_PART_BUZZER_SECOND;
        bool shared = isBuzzer && pin == simon_pin_of_part(&_port.config.pins, part);
        if (!shared && _port.takeBack(pin)) {
            _port.refusePin(pin, usedTwice(), nullptr);
        }
    }
}

void SimonSharing::endAnyGameOn(uint8_t winPin)
{
    for (const SimonSharing *each = running; each; each = each->_older) {
        Port &other = each->_port;
        simon_pins before = other.config.pins;
        if (before.win != winPin && other.takeBack(winPin)) {
            other.config.pins.buzzer = before.buzzer; // to silence it
            other.play({});
            release(winPin);
            other.refusePin(winPin, usedTwice(), nullptr);
            other.startRefusing();
        }
    }
}

// When a note ends, any that it cut short goes on.
void SimonSharing::handBackTheTone()
{
    bool sounded = _sounds;
    _sounds = _port.sounding.buzzer != SIMON_BUZZER_RELEASED && isOnBoard(_port.config.pins.buzzer);
    for (SimonSharing *other = running; other && sounded && !_sounds; other = other->_older) {
        if (other->_sounds && tonePin == SIMON_NO_PIN) {
            other->_port.pinSound(other->_port, other->_port.sounding);
        }
    }
}

// A turn with no time limit can last for ever, and a save must not wait for that.
void SimonSharing::watchPlayers()
{
    simon_timer_run(&_answering, _port.elapsed);
    if (!_port.isMidTurn()) {
        _answering = SIMON_STOPPED;
    } else if (_port.shown != 0) {
        _answering = LONGEST_THOUGHT_MS;
    }
    _port.players = running->_older ? Players::AllWaiting : Players::One;
    if (running->_older && _answering != SIMON_STOPPED) {
        _port.players = Players::OnlyThisAnswering;
    }
    for (const SimonSharing *other = running; other; other = other->_older) {
        if (other != this && other->_answering != SIMON_STOPPED) {
            _port.players = Players::AnotherAnswering;
        }
    }
}

void SimonSharing::hook(Part &part, Moment moment)
{
    auto &self = static_cast<SimonSharing &>(part);
    if (moment == Moment::Checking) {
        for (const SimonSharing *other = running; other; other = other->_older) {
            self.giveWayTo(other->_port.config.pins);
        }
    } else if (moment == Moment::Beginning) {
        self._older = running;
        running = &self;
    } else {
        self.handBackTheTone();
    }
    if (moment == Moment::Reading) {
        self.watchPlayers();
    }
}

} // namespace simon_arduino
