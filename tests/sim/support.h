// What the simulator's tests share. They run in a scratch folder, with BUILD naming the build's.
#ifndef TESTS_SIM_SUPPORT_H
#define TESTS_SIM_SUPPORT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#include "probe.h"
#include "uno.h"

// The board of the test under way. Opening the next one closes it.
extern struct uno *uno;

// Opens an image of the build's, on the d5 wiring with its buttons wired as given.
void open_built(const char *name, enum buttons_to buttons_to, bool capacitors);

// The same on what wiring_parse() makes of `options`.
void open_wired(const char *name, const char *options);

// Opens PROBE_SCRIPT with no steps yet.
// The player's arguments for the images of other counts of colours.
#define TWO "\"$BUILD/sim-two.hex\" --leds 2,3 --buttons 5,6 "
#define EIGHT                                                                                      \
    "\"$BUILD/simon-eight.hex\" --leds 2,3,4,5,6,7,8,9 --buttons 10,11,12,A0,A1,A2,A3,A4 "         \
    "--buzzer A5 "
#define UNLIT "\"$BUILD/sim-unlit.hex\" --leds none --buttons 5,6,7,8,9 --code 15 "

enum { D4 = 1 << 4, D5 = 1 << 5, D7 = 1 << 7 };
void open_script(const char *options);
void add_step(uint8_t ms, uint8_t ddrd, uint8_t portd);

void open_probe(enum probe probe, enum buttons_to buttons_to);
int probe_result(int index);

// Runs a shell command, checks its exit status, and returns all that it printed.
const char *shell(const char *command, int status);

void assert_holds(const char *text, const char *part);

#endif
