// The Arduino port: tell the core the time and the buttons, show what it says, tell the sketch.
#include "SimonSays.h"
#include <EEPROM.h>

// A byte takes 3.4 ms to write, and both EEPROM.read and EEPROM.write would wait for it.
static const uint16_t EEPROM_WRITE_US = 4000;

const simon_store_place simon_eeprom_place = {512, 992};

uint8_t simon_eeprom_read(uint16_t address)
{
    return EEPROM.read(static_cast<int>(address));
}

simon_readings SimonSays::_readings;
simon_kit SimonSays::_kit;
simon_check SimonSays::_check;
simon_toy SimonSays::_toy;
static bool begun; // by any object: there is one store, and one tone()

bool SimonSays::mayBegin()
{
    if (_wiringError != NoError) {
        return refuse(_wiringError);
    }
    return begun ? refuse(BegunAlready) : true;
}

void SimonSays::start()
{
    begun = true;
    _kit.config = &_config;
    _kit.check = &_check;
    _readings.stray = SIMON_NO_PIN; // the spare pins are the sketch's
    simon_init(&_toy, &_kit, static_cast<uint8_t>(analogRead(A0)));
    applyWanted();
    releasePins();
    _countedUntil = micros();
    for (simon_events events = {}; !simon_events_have(&events, SIMON_EVENT_STARTED);) {
        events = step(takeElapsed());
    }
    _running = true;
}

bool SimonSays::begin()
{
    if (!mayBegin()) {
        return false;
    }
    _step = [](uint16_t elapsed, simon_output *output) {
        simon_step(&_toy, &_kit, elapsed, &_readings, output);
    };
    start();
    return true;
}

simon_events SimonSays::step(uint16_t elapsed)
{
    simon_output output;
    readArmPin();
    _step(elapsed, &output);
    showWinPin(output.win_pin_active);
    showLeds(output.lit);
    playBuzzer(output.sound);
    followPinRequest(output.pins);
    return output.events;
}

void SimonSays::update()
{
    if (!_running) {
        return;
    }
    guardLeds();
    bool changed = watchButtons();
    uint16_t elapsed = takeElapsed();
    if (!changed && !_stepDue && elapsed == 0) {
        return;
    }
    simon_events events = step(elapsed);
    if (simon_events_have(&events, SIMON_EVENT_SETTINGS_RESET)) {
        applyWanted();
        simon_new_game(&_toy, &_kit);
    }
    if (_exchangeBytes) {
        (this->*_exchangeBytes)(elapsed);
    }
    save();
    callBack(events);
}

// Whole milliseconds. millis() would not do: it skips one now and then.
uint16_t SimonSays::takeElapsed()
{
    uint32_t waited = micros() - _countedUntil;
    if (waited < 1000) {
        return 0; // the usual case is spared a division
    }
    uint32_t elapsed = waited / 1000;
    _countedUntil += elapsed * 1000;
    return elapsed > 0xFFFF ? 0xFFFF : static_cast<uint16_t>(elapsed);
}

void SimonSays::save()
{
    while (simon_is_saving(&_toy) && micros() - _writtenAt >= EEPROM_WRITE_US) {
        simon_write write;
        if (simon_next_write(&_toy, &write)) {
            EEPROM.write(static_cast<int>(write.address), write.value);
            _writtenAt = micros();
        }
    }
}

static void tell(SimonSays::Callback callback, const simon_events &events, simon_event event)
{
    if (callback && simon_events_have(&events, event)) {
        callback(events.score);
    }
}

void SimonSays::callBack(const simon_events &events)
{
    tell(_onRoundCleared, events, SIMON_EVENT_CLEARED);
    tell(_onGameOver, events, SIMON_EVENT_GAME_OVER);
    tell(_onWin, events, SIMON_EVENT_WIN);
    tell(_onRecord, events, SIMON_EVENT_RECORD);
}

void SimonSays::newGame()
{
    if (_running) {
        simon_new_game(&_toy, &_kit);
        _countedUntil = micros(); // time that the sketch spent before now is not the new game's
    }
}

int SimonSays::score() const
{
    return _running ? simon_score(&_toy) : 0;
}

int SimonSays::record() const
{
    return _running ? simon_record(&_toy) : 0;
}

void SimonSays::onRoundCleared(Callback callback)
{
    _onRoundCleared = callback;
}

void SimonSays::onGameOver(Callback callback)
{
    _onGameOver = callback;
}

void SimonSays::onWin(Callback callback)
{
    _onWin = callback;
}

void SimonSays::onRecord(Callback callback)
{
    _onRecord = callback;
}
