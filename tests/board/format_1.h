// An EEPROM as the first release left it.
#ifndef TESTS_FORMAT_1_H
#define TESTS_FORMAT_1_H

#include "rig.h"

enum { STORE_START = 512, SLOT_SIZE = 24, SLOTS = 21 };

// The whole ring, in hex.
extern const char format_1[];

// What `status` and `scores` say of it.
#define FORMAT_1_SETTINGS                                                                          \
    "game: reverse\r\nstyle: classic\r\nlength: 31\r\nsound: beeper\r\nseed: 54321\r\n"
#define FORMAT_1_SCORES                                                                            \
    "solo arcade: 100\r\nsolo steady: 3\r\nsolo classic: 4\r\nsolo relaxed: 5\r\n"                 \
    "reverse arcade: 6\r\nreverse steady: 7\r\nreverse classic: 8\r\n"                             \
    "reverse relaxed: 9\r\n"

// Puts hex into the board's EEPROM, from STORE_START.
void fill_store(const char *hex);

#endif
