// Why a call was refused. Each text is linked only with the call that can give it.
#include "board.h"
#include "toy.h"

namespace simon_arduino
{

const char *badChoice()
{
    return SIMON_TEXT("no such wiring, game, style or sound");
}

const char *badLength()
{
    return SIMON_TEXT("a length is 1 to 100");
}

const char *usedTwice()
{
    return SIMON_TEXT("is used twice");
}

const char *takenByAnother()
{
    return SIMON_TEXT("another game has that part");
}

static bool keep(Port &port, const Error &error)
{
    if (!port.error.cause || (port.error.told && !port.blocked)) {
        port.error = error;
    }
    return false;
}

// Copied into each of its callers, this would cost a Leonardo the room for its console.
__attribute__((noinline)) bool Port::refuse(const char *cause, const char *function)
{
    return refuseNumber(0, cause, function);
}

bool Port::refuseNumber(int number, const char *cause, const char *function)
{
    return keep(*this, {cause, function, number, false, false});
}

bool Port::block(const char *cause)
{
    refuse(cause, nullptr);
    blocked = true;
    return false;
}

// No game starts without one of its pins.
bool Port::refusePin(int pin, const char *cause, const char *function)
{
    keep(*this, {cause, function, pin, true, false});
    blocked = true;
    return false;
}

bool Port::refuseAsLate(const char *function)
{
    return refuse(SIMON_TEXT("begin() was called already"), function);
}

// Print's own would be linked even in a sketch that can have no pin refused.
static void printNumber(Print &output, int number)
{
    unsigned rest = static_cast<unsigned>(number);
    if (number < 0) {
        output.write('-');
        rest = 0 - rest;
    }
    unsigned unit = 1;
    while (rest / unit >= 10) {
        unit *= 10;
    }
    for (; unit > 0; unit /= 10) {
        output.write(static_cast<uint8_t>('0' + rest / unit % 10));
    }
}

static void printText(Print &output, const char *text, int number = 0)
{
    for (uint8_t byte; (byte = simon_rom_byte(text)) != 0; text++) {
        if (byte == '%') { // only %N is used
            printNumber(output, number);
            text++;
        } else {
            output.write(byte);
        }
    }
}

// As it is printed on the board, or else as a number.
static void printPin(Print &output, int pin)
{
    if (!isLabelled(pin)) {
        printText(output, SIMON_TEXT("pin "));
    } else if (Board::pinPrefix()) { // cppcheck-suppress knownConditionTrueFalse
        printText(output, Board::pinPrefix());
    } else if (pin < Board::firstAnalogPin) {
        output.write('D');
    } else {
        output.write('A');
        pin -= Board::firstAnalogPin;
    }
    printNumber(output, pin);
    output.write(' ');
}

void Port::printError(Print &stream) const
{
    if (!error.cause) {
        return;
    }
    error.told = true;
    printText(stream, SIMON_TEXT("Error: "));
    if (error.namesPin) {
        printPin(stream, error.number);
    }
    printText(stream, error.cause, error.number);
    if (error.function) {
        printText(stream, SIMON_TEXT(", in "));
        printText(stream, error.function);
    }
    printText(stream, SIMON_TEXT("\r\n"));
}

void SimonToy::printError(Print &output) const
{
    _port.printError(output);
}

} // namespace simon_arduino
