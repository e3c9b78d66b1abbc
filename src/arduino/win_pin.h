// The pin that opens a lock. The board's own timer ends a pulse, so that a sketch that waits, or
// stops calling update(), cannot leave a solenoid on.
#ifndef SIMON_ARDUINO_WIN_PIN_H
#define SIMON_ARDUINO_WIN_PIN_H

#include <Arduino.h>

namespace simon_arduino
{

// Starts as all zeros.
class WinPin
{
public:
    WinPin() = default; // cppcheck-suppress uninitMemberVar ; its owner zeroes it
    WinPin(const WinPin &) = delete;
    WinPin &operator=(const WinPin &) = delete;
    ~WinPin(); // in prop.cpp, since every prop has one, and only some need the timer

    // Drives the pin to its inactive level.
    void begin(uint8_t pin, bool activeLow);

    void open(uint16_t ms); // 0 is until shut()
    void shut();

    // From open() to shut(), even if the timer has ended the pulse meanwhile.
    bool wasOpened() const
    {
        return _opened;
    }

private:
    static void endPulses();
    void write(bool active) const
    {
        digitalWrite(_pin, active != _activeLow ? HIGH : LOW);
    }

    static WinPin *_first; // of those that have begun
    uint8_t _pin;
    bool _activeLow;
    bool _begun;
    bool _opened;
    volatile bool _timed;
    volatile uint32_t _endsAt; // by micros()
    WinPin *_next;
};

} // namespace simon_arduino

#endif
