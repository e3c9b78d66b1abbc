// The core's console on a Stream.
#include "board.h"
#include "port.h"

using namespace simon_arduino;

// Only one SimonSays can begin, so there is one of each.
static simon_console console;
static Stream *stream;

// Everything that has come is taken, since the core drops whole lines and a full Stream would cut
// them. What comes meanwhile waits, so that no flood can hold the game here.
static void receive()
{
    for (int count = stream->available(); count > 0; count--) {
        int byte = stream->read();
        if (byte >= 0) {
            simon_console_receive(&console, static_cast<uint8_t>(byte));
        }
    }
}

// How many bytes to write now. A Stream that has never reported room, as SoftwareSerial does not,
// may take a millisecond over each. It gets a few, and more when updates are far apart.
static int room(uint16_t elapsed)
{
    static bool reportsRoom;
    int reported = stream->availableForWrite();
    reportsRoom = reportsRoom || reported > 0;
    if (reportsRoom) {
        return reported;
    }
    return elapsed < 32 ? static_cast<int>(elapsed / 4) + 1 : 8;
}

static void send(uint16_t elapsed)
{
    uint8_t byte;
    for (int count = room(elapsed); count > 0 && simon_console_take_byte(&console, &byte);
         count--) {
        stream->write(byte);
    }
}

// An error is told once, however often loop() repeats it.
static void exchange(const char *error, uint16_t elapsed)
{
    static const char *reported;
    receive();
    if (error != reported && simon_console_report_error(&console, error)) {
        reported = error;
    }
    send(elapsed);
}

// Where opening the port does not reset the board, begin() was refused before anyone could listen.
static void retell(const SimonSays &simon)
{
    if (stream->available() > 0 && stream->read() == '\n') {
        simon.printError(*stream);
    }
}

const char *simon_pin_prefix(uint8_t *pin)
{
    if (hasOwnParts && !isOnBoard(*pin)) {
        *pin = static_cast<uint8_t>(*pin - SIMON_OWN_PINS);
        return SIMON_TEXT("own");
    }
    return Board::pinPrefix();
}

const char *simon_supply_name()
{
    return Board::supplyName() ? Board::supplyName() : SIMON_TEXT("5V");
}

bool SimonSays::begin(Stream &consoleStream)
{
    if (!mayBegin()) {
        printError(consoleStream);
        if (Board::opensWithNoReset && !hasBegun()) {
            stream = &consoleStream;
            retellRefusalOf = retell;
        }
        return false;
    }
    stream = &consoleStream;
    exchangeBytes = exchange;
    addMenu();
    kit.console = &console;
    stepCore = [](uint16_t elapsed, simon_output *output) {
        simon_step_with_console(&toy, &kit, elapsed, &readings, output);
    };
    start();
    return true;
}
