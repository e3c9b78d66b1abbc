// Running sketches on the board tests' rig. BOARD_IMAGES is the folder that has uno/NAME.hex.
#ifndef TESTS_SKETCH_H
#define TESTS_SKETCH_H

#include "../board/rig.h"
#include "script.h"

// The library's constants, whose numbers are the order in which docs/library.md lists them.
enum { WIRING_D5, WIRING_D4, WIRING_WOKWI, WIRING_SIK, WIRING_SIK3 };
enum { TO_5V, TO_GROUND, EITHER_WAY };
enum { SOLO, REVERSE, ADD, KNOCKOUT };
enum { ARCADE, STEADY, CLASSIC, RELAXED };
enum { SOUND_ON, SOUND_OFF, BEEPER, BEEPER_LOW };

// clang-format off
#define CALL(moment, function, ...) {moment, function, {__VA_ARGS__}}
#define SETUP(function, ...) CALL(IN_SETUP, function, __VA_ARGS__)
#define DO(moment, function) CALL(moment, function, 0)
#define D5_SCRIPT(...) (&(struct script){.wiring = WIRING_D5, .buttons = EITHER_WAY, .calls = {__VA_ARGS__}})
#define D5_PINS_SCRIPT(...) (&(struct script){OWN_PINS, EITHER_WAY, {5, 6, 7, 8, 9, 10, 11, 12, 4}, {__VA_ARGS__}})
// clang-format on

// Replaces the board with a new one that will run the script.
void sketch_open(const struct script *script, struct wiring wiring);
void sketch_open_d5(const struct script *script);

// Cuts the power once any save is over, and starts again with another script.
void sketch_replace(const struct script *script);

// The showing that begins after `since` has this pause, first flash and first gap, in ms.
void sketch_assert_pace(uno_time since, double pause, double on, double off);

#endif
