// What a constructor may be given for the LEDs, the buttons and the buzzer.
#ifndef SIMON_ARDUINO_CIRCUIT_H
#define SIMON_ARDUINO_CIRCUIT_H

#include "port.h"

namespace simon_arduino
{

// The LEDs or the buttons: their pins, the sketch's own function, or NoLeds.
template <typename Own> struct Row {
    Row() = default;
    template <typename Given, typename OnlyIf<IsAmong<PointerTo<Given>, Own>::value>::Holds = 0>
    Row(Given given) : own(given)
    {
    }
    Row(decltype(*Own()) overloaded) : own(overloaded)
    {
    }
    Row(decltype(nullptr))
    {
    }
    Row(Constants::NoPins /* none */) : isLeftOut(true)
    {
    }

    const int *pins = nullptr;
    Own own = nullptr;
    bool isLeftOut = false;
};

// The same, with just so many pins: in braces, or in an array. The count has to be in the type,
// since an Uno's compiler cannot count what is in braces for a template.
template <size_t count, typename Own> struct RowOf : Row<Own> {
    using Row<Own>::Row;
    template <typename... Given, typename OnlyIf<sizeof...(Given) == count>::Holds = 0>
    RowOf(Given... given) : each{Pin(given).value...}
    {
        this->pins = each;
    }
    template <typename Each> RowOf(const Each (&given)[count])
    {
        for (size_t colour = 0; colour < count; colour++) {
            each[colour] = Pin(given[colour]).value;
        }
        this->pins = each;
    }
    RowOf(const RowOf &) = delete;

    int each[count];
};
template <size_t count> using Leds = const RowOf<count, OwnLights> &;
template <size_t count> using Keys = const RowOf<count, OwnButtons> &;

// As a template's last parameters, these leave it out unless it has been given no pins, or no
// wiring.
template <typename Lights, typename Buttons>
using IfNoPins = decltype(Row<OwnLights>(*static_cast<Lights *>(nullptr)).isLeftOut +
                          Row<OwnButtons>(*static_cast<Buttons *>(nullptr)).isLeftOut);
template <typename First>
using IfNoWiring =
    typename OnlyIf<!__is_enum(First) || IsAmong<First, Constants::NoPins>::value>::Holds;

// What no other constructor takes gets one line from the compiler, in place of a list of them all.
struct Anything {
    template <typename... Given> Anything(const Given &.../* given */)
    {
    }
};
template <typename Type> struct Never : IsAmong<Type> {
};

// Written 8, or {4, 7} for a buzzer between two pins, or NoBuzzer, or a function. Only the first
// two name the code that plays on pins, so only they link the tone.
struct BuzzerPins {
    template <typename Given, typename = decltype(Given() * 1)>
    BuzzerPins(Given pin) : count(pin != Constants::NoBuzzer), pins{pin, 0}, play(Port::playOnPins)
    {
    }
    BuzzerPins(Pin first, Pin second) : count(2), pins{first, second}, play(Port::playOnPins)
    {
    }
    BuzzerPins(Constants::NoPin /* none */)
    {
    }
    BuzzerPins(void (&overloaded)(unsigned)) : own(overloaded)
    {
    }
    template <typename Given, typename = PointerTo<Given>, int = 0>
    BuzzerPins(Given sound) : own(Function<OwnSound>(sound).value)
    {
    }

    uint8_t count = 0;
    Pin pins[2] = {0, 0};
    bool (*play)(const Port &port, simon_sound sound) = nullptr;
    OwnSound own = nullptr;
};

} // namespace simon_arduino

#endif
