// The serial console: it prints what happens, and carries out typed commands. It answers only
// when all earlier output has gone and the store is at rest, so no amount of input can crowd out a
// line or a save.
#ifndef SIMON_CONSOLE_H
#define SIMON_CONSOLE_H

#include "simon/parts/console/commands.h"
#include "simon/text/reader.h"

typedef enum SIMON_SMALL {
    SIMON_AT_POWER_ON,
    SIMON_AT_PROMPT, // of the wiring check
    SIMON_AT_IDLE,
    SIMON_WHEN_FREE,
} simon_occasion;

typedef struct simon_console simon_console;
struct simon_console {
    simon_part part;
    simon_view view;
    bool (*advise)(simon_console *console,
                   simon_occasion occasion); // true if it had something to say
    // The port sets these three.
    uint8_t shorted;             // the LEDs whose pins it has ever let go of
    bool pin_changing;           // a button's has moved, and is not believed yet
    const char *warning_of_port; // to give at power-on, or NULL
    bool held;                   // by a part, whose save must end before the next command
    bool press_seen;
    bool line_offered; // to the parts, and none took it
    uint8_t stuck;     // buttons not yet warned of
    uint8_t shorts_told;
    simon_rail rail_told;
    simon_commands commands;
    simon_printer printer;
    simon_reader reader;
};

// It listens to every other part, so attach it after them. adviser.h and changes.h add to it, for a
// port that has the flash to spare.
void simon_console_attach(simon_console *console, const simon_view *view);

// For the port, which should step whenever a byte has come or gone.
void simon_console_receive(simon_console *console, uint8_t byte);
bool simon_console_take_byte(simon_console *console, uint8_t *byte);

#endif
