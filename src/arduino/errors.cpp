// Why a call was refused. Only a sketch that prints errors links these texts.
#include "../SimonSays.h"

bool SimonSays::refuse(Error error)
{
    _error = error;
    return false;
}

// In flash. What is said of a pin goes after its name.
const char *SimonSays::errorText() const
{
    switch (_error) {
    case PinMissing:
        return PSTR("is not a digital pin of this board");
    case PinOfSerial:
        return PSTR("belongs to the serial port");
    case PinOfLed:
        return PSTR("can only be an LED: the board blinks it at reset");
    case PinTwice:
        return PSTR("is used twice");
    case BadChoice:
        return PSTR("no such wiring, game, style or sound");
    case BadLeds:
        return PSTR("no such way to light the LEDs");
    case BadLength:
        return PSTR("a length is 1 to 100");
    case BadSeed:
        return PSTR("a seed is 1 to 65535, or 0 for random");
    case BadTone:
        return PSTR("a tone is 31 to 8000 Hz");
    case BadDuration:
        return PSTR("a flash, gap or pause is 10 to 2550 ms");
    case BadTimeLimit:
        return PSTR("a time limit is 1 to 65535 ms, or 0 for none");
    case TooManyPaces:
        return PSTR("a style has three paces at most");
    case BadSteps:
        return PSTR("give up to 100 steps, each the number of a button");
    case BadWinPin:
        return PSTR("a win pin is active high or low, for 0 to 65535 ms");
    case BegunAlready:
        return PSTR("begin() was called already");
    case NoError:
        break;
    }
    return PSTR("");
}

// As it is printed on the board, or else as a number.
static void printPin(Print &output, int pin)
{
    // A sketch for an Uno can name the Nano's A6 and A7.
    const int analogPins = NUM_ANALOG_INPUTS < 8 ? 8 : NUM_ANALOG_INPUTS;
    if (pin < 0 || pin >= A0 + analogPins) {
        output.print(F("pin "));
    } else if (pin < A0) {
        output.print('D');
    } else {
        output.print('A');
        pin -= A0;
    }
    output.print(pin);
}

void SimonSays::printError(Print &output) const
{
    if (_error == NoError) {
        return;
    }
    output.print(F("Error: "));
    if (_error == PinMissing || _error == PinOfSerial || _error == PinOfLed || _error == PinTwice) {
        printPin(output, _badPin);
        output.print(' ');
    }
    output.println(reinterpret_cast<const __FlashStringHelper *>(errorText()));
}
