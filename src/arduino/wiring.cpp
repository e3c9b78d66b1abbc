// Choosing the pins, and refusing those that this board cannot give. Nothing here touches a pin.
#include "../SimonSays.h"

namespace
{

struct NamedWiring {
    simon_pins pins;
    simon_way way;
    uint8_t style;
};

const NamedWiring wirings[] PROGMEM = {
#define SIMON_WIRING(name, l1, l2, l3, l4, b1, b2, b3, b4, buzzer, second, to, style)              \
    {{SIMON_COLOURS,                                                                               \
      {l1, l2, l3, l4},                                                                            \
      {b1, b2, b3, b4},                                                                            \
      buzzer,                                                                                      \
      second,                                                                                      \
      SIMON_NO_PIN,                                                                                \
      SIMON_NO_PIN},                                                                               \
     SIMON_TO_##to,                                                                                \
     SIMON_##style},
#include "../simon_wirings.h"
#undef SIMON_WIRING
};

enum Row {
#define SIMON_WIRING(name, ...) ROW_##name,
#include "../simon_wirings.h"
    ROWS
};
static_assert(+SimonSays::WiringD5 == ROW_D5 && +SimonSays::WiringD4 == ROW_D4 &&
                  +SimonSays::WiringWokwi == ROW_WOKWI && +SimonSays::WiringSik == ROW_SIK &&
                  +SimonSays::WiringSik3 == ROW_SIK3 && ROW_SIK3 + 1 == ROWS,
              "SimonSays::Wiring names each row, in order");

// On a Leonardo, Serial is USB: it leaves D0 and D1 free, and flashes two LEDs of its own.
bool belongsToSerial(int pin)
{
#ifdef LED_BUILTIN_RX
    return pin == LED_BUILTIN_RX || pin == LED_BUILTIN_TX;
#else
    return pin <= 1;
#endif
}

// One pin can have two numbers: a Leonardo's A6 is its D4.
bool isSamePin(int pin, uint8_t taken)
{
    return taken != SIMON_NO_PIN && digitalPinToPort(pin) == digitalPinToPort(taken) &&
           digitalPinToBitMask(pin) == digitalPinToBitMask(taken);
}

bool isTaken(int pin, const simon_pins &pins)
{
    for (uint8_t part = 0; part < SIMON_PARTS; part++) {
        if (isSamePin(pin, simon_pin_of_part(&pins, part))) {
            return true;
        }
    }
    return false;
}

} // namespace

SimonSays::SimonSays(Wiring wiring, Buttons wired)
{
    useWiring(wiring, wired);
}

SimonSays::SimonSays(const FourPins &leds, const FourPins &buttons, const BuzzerPins &buzzer,
                     Buttons wired)
{
    useWiring(WiringD5, wired);
    usePins(SIMON_COLOURS, leds.pins, buttons.pins, buzzer);
}

SimonSays::SimonSays(const ThreePins &leds, const ThreePins &buttons, const BuzzerPins &buzzer,
                     Buttons wired)
{
    useWiring(WiringD5, wired);
    usePins(SIMON_FEWEST_COLOURS, leds.pins, buttons.pins, buzzer);
}

void SimonSays::usePins(uint8_t colours, const int *leds, const int *buttons,
                        const BuzzerPins &buzzer)
{
    simon_pins &pins = _config.pins;
    memset(&pins, SIMON_NO_PIN, sizeof pins);
    pins.colours = colours;
    for (uint8_t colour = 0; colour < colours; colour++) {
        pins.leds[colour] = choosePin(Led, leds[colour]);
    }
    for (uint8_t colour = 0; colour < colours; colour++) {
        pins.buttons[colour] = choosePin(Other, buttons[colour]);
    }
    if (buzzer.count > 0) {
        pins.buzzer = choosePin(Other, buzzer.pins[0]);
    }
    if (buzzer.count > 1) {
        pins.buzzer_second = choosePin(Other, buzzer.pins[1]);
    }
}

bool SimonSays::setLeds(LedsOn on, LedsOff off)
{
    if (_running) {
        return refuse(BegunAlready);
    }
    if ((on != LedsOnHigh && on != LedsOnLow) || (off != LedsOffReleased && off != LedsOffDriven)) {
        return refuse(BadLeds);
    }
    _config.leds_on_low = on == LedsOnLow;
    _config.leds_off_driven = off == LedsOffDriven;
    return true;
}

void SimonSays::useWiring(Wiring wiring, Buttons wired)
{
    if (wiring < WiringD5 || wiring > WiringSik3 || wired < ButtonsTo5V ||
        wired > ButtonsEitherWay) {
        _wiringError = BadChoice;
        wiring = WiringD5; // begin() will refuse; until then the setters need a style to work on
    }
    NamedWiring named;
    memcpy_P(&named, &wirings[wiring], sizeof named);
    _config.defaults = {SIMON_SOLO, named.style, SIMON_MAX_LENGTH, SIMON_SOUND_ON,
                        SIMON_RANDOM_SEED};
    _config.pins = named.pins;
    _config.pin_a0 = A0;
    _config.usual_way = named.way;
    if (wired != ButtonsEitherWay) {
        _config.usual_way = wired == ButtonsTo5V ? SIMON_TO_5V : SIMON_TO_GND;
        _config.way_fixed = true;
    }
    _wanted = _config.defaults;
    simon_style_load(&_wantedStyle, static_cast<simon_style_name>(named.style));
}

// The first fault is kept.
uint8_t SimonSays::choosePin(Part part, int pin)
{
    if (_wiringError != NoError) {
        return SIMON_NO_PIN;
    }
    _badPin = pin;
    if (pin < 0 || pin >= NUM_DIGITAL_PINS) {
        _wiringError = PinMissing;
    } else if (belongsToSerial(pin)) {
        _wiringError = PinOfSerial;
    } else if (pin == LED_BUILTIN && part != Led) {
        _wiringError = PinOfLed;
    } else if (isTaken(pin, _config.pins)) {
        _wiringError = PinTwice;
    }
    return static_cast<uint8_t>(pin);
}
