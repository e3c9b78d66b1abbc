// A style is how the game looks, sounds and waits.
#ifndef SIMON_STYLE_H
#define SIMON_STYLE_H

#include "simon/base/colours.h"
#include "simon/base/settings.h"

// Durations are kept in hundredths of a second, so that each fits a byte.
enum { SIMON_TICK_MS = 10 };
#define SIMON_MS(ms) ((ms) / SIMON_TICK_MS)

enum { SIMON_PACES = 3 };

typedef struct {
    uint8_t up_to; // the longest sequence shown at this pace
    uint8_t on;    // at least 1
    uint8_t off;
} simon_pace;

typedef struct {
    uint16_t hz[SIMON_MOST_COLOURS];
    uint16_t failure_hz;
    uint16_t limit_ms;             // time allowed for a press; 0 is no limit
    simon_pace paces[SIMON_PACES]; // slowest first; the last in use reaches SIMON_MAX_LENGTH
    uint8_t pause;                 // before each showing
    uint8_t press;                 // the shortest light for a press; at least 1
    uint8_t sound;                 // the longest tone for a flash or a press; 0 is while lit
    uint8_t failure;               // each flash of the failure signal, and each gap
    uint8_t failure_flashes;       // a single one shows the colour that was due, more show all
    bool greets;                   // each colour in order at power-on
    bool restarts;                 // a new game follows each game, in place of idle
} simon_style;

// The style in force. A built-in one stays in flash, to spare a small sketch its RAM.
typedef struct {
    const simon_style *at;
    bool is_own; // a sketch's, in RAM
} simon_style_in_force;

void simon_style_choose(simon_style_in_force *style, simon_style_name name, const simon_style *own);

// SIMON_STYLE in signaller.h is the way to call these.
uint8_t simon_style_byte(const simon_style_in_force *style, uint8_t offset);
uint16_t simon_style_word(const simon_style_in_force *style, uint8_t offset);

// Any but SIMON_OWN_STYLE.
void simon_style_load(simon_style *style, simon_style_name name);

#endif
