// The core's console on a Stream.
#include "../SimonSays.h"
#include "board.h"

const char *simon_pin_prefix(uint8_t *pin)
{
    if (!simon_arduino::isOnBoard(*pin)) {
        *pin = static_cast<uint8_t>(*pin - SIMON_OWN_PINS);
        return SIMON_TEXT("own");
    }
    return simon_arduino::Board::pinPrefix();
}

const char *simon_supply_name()
{
    using simon_arduino::Board;
    // cppcheck-suppress knownConditionTrueFalse ; not on every board
    return Board::supplyName() ? Board::supplyName() : SIMON_TEXT("5V");
}

namespace simon_arduino
{

// A Serial holds 64 bytes, which take 5 ms at 115200 baud.
static const uint8_t POLL_MS = 4;

SimonConsole::SimonConsole(SimonToy &toy, Stream &stream, SimonRecords &records, SimonCheck &check)
    : Part(toy.port()), _stream(stream), _records(records)
{
    _console.view.check = &check._check;
    attach(hook);
}

void SimonConsole::begin()
{
    _port.pollMs = POLL_MS;
    _records.takeChoices();
    _storedDefaults = _port.usualSettings();
    const simon_check *check = _console.view.check;
    simon_view view = {&_port.toy,
                       &_port.config,
                       _records._records.store,
                       _records._opened ? &_storedDefaults : nullptr,
                       check->circuit,
                       check};
    simon_console_attach(&_console, &view);
}

void SimonConsole::exchange()
{
    // Everything that has come is taken, since the core drops whole lines and a full Stream would
    // cut them. What comes meanwhile waits, so that no flood can hold the game here.
    for (int count = _stream.available(); count > 0; count--) {
        int byte = _stream.read();
        if (byte >= 0) {
            simon_console_receive(&_console, static_cast<uint8_t>(byte));
            _port.output.wait = SIMON_AT_ONCE;
        }
    }
    // An error is told once, however often loop() repeats it.
    Error &error = _port.error;
    if (error.told || !error.cause) {
        _reported = nullptr;
    } else if (error.cause == _reported ||
               simon_console_report_error(&_console, error.cause,
                                          static_cast<uint16_t>(error.number), error.function)) {
        _reported = error.cause;
        error.told = true;
    }
    // A Stream that has never reported room, as SoftwareSerial does not, may take a millisecond
    // over each byte. It gets a few, and more when updates are far apart.
    int room = _stream.availableForWrite();
    _reportsRoom = _reportsRoom || room > 0;
    if (!_reportsRoom) {
        room = _port.toy.elapsed < 32 ? static_cast<int>(_port.toy.elapsed / 4) + 1 : 8;
    }
    for (uint8_t byte; room > 0 && simon_console_take_byte(&_console, &byte); room--) {
        _stream.write(byte);
    }
}

void SimonConsole::hook(Part &part, Moment moment)
{
    auto &self = static_cast<SimonConsole &>(part);
    Port &port = self._port;
    Stream &stream = self._stream;
    if (moment == Moment::Beginning) {
        self.begin();
    } else if (moment == Moment::Reading) {
        self._console.shorted |= port.shorted;
    } else if (moment == Moment::Writing) {
        self.exchange();
    } else if (moment == Moment::Refusing &&
               // Where opening the port does not reset the board, nobody was there to read it.
               (!self._reported || (Board::opensWithNoReset && stream.read() == '\n'))) {
        self._reported = port.error.cause;
        port.printError(stream);
    }
}

// The console is the sketch's and not the object's, so that a sketch with none has no room set
// aside for one. It goes to the first game that asks.
bool SimonSays::begin(Stream &stream)
{
    if (port().running) {
        return begin();
    }
    static const SimonSays *const owner = this;
    static SimonConsole console(*this, stream, _records, _check);
    bool began = begin();
    if (owner != this) {
        port().refuse(SIMON_TEXT("another game has the console"), SIMON_TEXT("begin()"));
    }
    return began;
}

} // namespace simon_arduino
