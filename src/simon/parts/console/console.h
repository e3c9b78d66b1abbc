// The serial console: it prints what happens, and carries out typed commands. It answers only
// when all earlier output has gone and the store is at rest, so no amount of input can crowd out a
// line or a save.
#ifndef SIMON_CONSOLE_H
#define SIMON_CONSOLE_H

#include "simon/parts/console/commands.h"
#include "simon/text/reader.h"

typedef struct {
    simon_part part;
    simon_view view;
    void (*advise)(simon_printer *printer, const simon_view *view); // with a wiring check
    // The port sets these three.
    uint8_t shorted;        // the LEDs whose pins it has ever let go of
    bool pin_changing;      // a button's has moved, and is not believed yet
    bool spare_pulled_down; // D12 went low as the buttons were first sensed
    bool held;              // by a part, whose save must end before the next command
    bool press_seen;
    bool line_offered; // to the parts, and none took it
    uint8_t stuck;     // buttons not yet warned of
    uint8_t shorts_told;
    simon_rail rail_told;
    simon_commands commands;
    simon_printer printer;
    simon_reader reader;
} simon_console;

// It listens to every other part, so attach it after them.
void simon_console_attach(simon_console *console, const simon_view *view);

// Gives it the words of the view's wiring check, which take 2 kB.
void simon_console_advise(simon_console *console);

// For the port, which should step whenever a byte has come or gone.
void simon_console_receive(simon_console *console, uint8_t byte);
bool simon_console_take_byte(simon_console *console, uint8_t *byte);

// Prints an Error line of the port's own, from texts in flash. The number is for any %N in the
// cause, and the function's name may be NULL. False if it must ask again later.
bool simon_console_report_error(simon_console *console, const char *cause, uint16_t number,
                                const char *function);

#endif
