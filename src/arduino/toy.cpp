// The loop: tell the toy the time and the buttons, show what it says, and call the parts.
#include "toy.h"
#include "board.h"

namespace simon_arduino
{

uint8_t gamesBegun;

void Part::attach(Hook hook)
{
    if (!_hook) {
        Part **place = &_port.parts;
        while (*place) {
            place = &(*place)->_next;
        }
        *place = this;
    }
    _hook = hook;
}

void Port::call(Moment moment)
{
    for (Part *part = parts; part; part = part->_next) {
        part->_hook(*part, moment);
    }
}

void Port::forgetElapsed()
{
    countedUntil = micros();
    elapsed = 0;
}

// millis() would not do: it skips one now and then.
void Port::countTime()
{
    for (uint32_t now = micros(); now - countedUntil >= 1000; countedUntil += 1000) {
        if (elapsed == 0xFFFF) {
            countedUntil = now;
            return;
        }
        elapsed++;
    }
}

void Port::step()
{
    stepDue = false;
    held = config.usual_rail == SIMON_TO_GND ? high ^ simon_all_of(config.pins.colours) : high;
    call(Moment::Reading);
    simon_step(&toy, elapsed, held, &output);
    elapsed = 0;
    shorted = 0;
    call(Moment::Showing);
    show(output.lit);
    play(output.sound);
    call(Moment::Writing);
}

void Port::restart()
{
    putChangesInto(toy.settings);
    changes = 0;
    stepDue = true;
    simon_ask(&toy, SIMON_DO_NEW_GAME);
    call(Moment::Restarting);
    if (!(toy.rests & SIMON_REST_SOLVED)) {
        forgetElapsed(); // time that the sketch spent before now is not the new game's
    }
}

bool Port::isMidTurn() const
{
    return simon_is_in_turn(&toy) || toy.activity == SIMON_IN_CODE;
}

bool Port::isPlayersTurn() const
{
    return isMidTurn() || toy.activity == SIMON_AWAITING_CODE;
}

// The tone goes on while the record is saved, and comes back at the next update(). A sound function
// is left alone, since it would start its sound again.
void Port::lendToSketch()
{
    // The wait could lose a press: in mid-turn, at the start of a stage, or on another game.
    if (!isPlayersTurn() && players != Players::AnotherAnswering) {
        call(Moment::Saving);
    }
    if (!hasOwnSound()) {
        play({});
    }
    stepDue = true;
}

// It ends in darkness, since a sketch may now stop for good, and nothing would guard the LEDs.
void Port::startRefusing()
{
    running = false;
    refusing = true;
    for (uint16_t waited = 0; waited < 4000; waited++) {
        update();
        delayMicroseconds(250);
    }
    show(0);
}

bool SimonToy::begin()
{
    if (_port.running || _port.refusing) {
        return _port.running;
    }
    if (!_port.config.rail_fixed && _port.toy.activity != SIMON_HELD_BACK) {
        _port.block(SIMON_TEXT("ButtonsEitherWay needs a SimonSensing"));
    }
    _port.call(Moment::Checking);
    for (uint8_t part = 0; part < SIMON_PART_WIN; part++) {
        release(simon_pin_of_part(&_port.config.pins, part));
    }
    _port.showAfresh();
    gamesBegun++;
    if (_port.blocked) {
        _port.startRefusing();
        return false;
    }
    if (_port.changes != 0) {
        _port.takeChanges(_port);
    }
    _port.running = true;
    _port.pullUp(_port.config.usual_rail == SIMON_TO_GND ? SIMON_ALL_COLOURS : 0);
    simon_init(&_port.toy, _port.config.pins.colours);
    simon_stir(&_port.toy, static_cast<uint16_t>(Board::noise() * 256U));
    _port.call(Moment::Beginning);
    _port.forgetElapsed();
    do {
        _port.stepDue = true;
        _port.update();
    } while (_port.toy.activity == SIMON_HELD_BACK);
    _port.call(Moment::Begun);
    return true;
}

// True if it made a step.
bool Port::update()
{
    guardLeds();
    if (refusing) {
        show(lightsOfRefusal());
        call(Moment::Refusing);
    }
    if (!running) {
        return false;
    }
    if (changes != 0) {
        takeChanges(*this);
    }
    watchButtons();
    countTime();
    if (!stepDue && elapsed == 0) {
        return false;
    }
    step();
    return true;
}

void Port::updateAndTell()
{
    if (update()) {
        call(Moment::Telling);
        call(Moment::Opening);
    }
}

void SimonToy::update()
{
    _port.updateAndTell();
}

void SimonToy::newGame()
{
    simon_set_rest(&_port.toy, SIMON_REST_STOPPED, false);
    if (_port.running) {
        _port.restart();
    }
}

// All is done now, since the sketch may not call update() again for a while.
void SimonToy::stop()
{
    bool plays = !(_port.toy.rests & SIMON_REST_STOPPED);
    simon_set_rest(&_port.toy, SIMON_REST_STOPPED, true);
    if (!_port.running) {
        return;
    }
    if (plays) {
        _port.restart();
    }
    _port.call(Moment::Stopping);
    _port.show(0);
    _port.play({});
    _port.call(Moment::Saving);
}

void SimonToy::setAutoRestart(YesOrNo restarts)
{
    _port.toy.never_restarts = !restarts.value;
}

int SimonToy::score() const
{
    return _port.changesTheGame() ? 0 : _port.toy.game.round.score;
}

int SimonToy::level() const
{
    return _port.toy.activity == SIMON_IN_GAME ? _port.toy.game.round.sequence.length : 0;
}

int SimonToy::step(Whole number) const
{
    const simon_sequence &sequence = _port.toy.game.round.sequence;
    return isWithin(number.value, 1, sequence.length)
               ? simon_sequence_step(&sequence, static_cast<uint8_t>(number.value - 1)) + 1
               : 0;
}

int SimonToy::due()
{
    _port.call(Moment::Asking);
    uint8_t due = _port.toy.game.round.due;
    return _port.toy.activity == SIMON_IN_GAME && due < SIMON_MOST_COLOURS ? due + 1 : 0;
}

bool SimonToy::isPlayersTurn() const
{
    return _port.isPlayersTurn();
}

bool SimonToy::isIdle() const
{
    return _port.output.wait == SIMON_STOPPED && !_port.stepDue && _port.changes == 0 &&
           !_port.refusing;
}

} // namespace simon_arduino
