// Colours count from 0 (people count from 1). A set of colours, LEDs or buttons has a bit for each.
#ifndef SIMON_COLOURS_H
#define SIMON_COLOURS_H

#include <stdint.h>

enum { SIMON_FEWEST_COLOURS = 2, SIMON_USUAL_COLOURS = 4, SIMON_MOST_COLOURS = 8 };
enum { SIMON_ALL_COLOURS = 0xFF }; // a board ignores those that it lacks

static inline uint8_t simon_bit(uint8_t colour)
{
    return (uint8_t)(1U << colour);
}

// Of a set that is not empty.
static inline uint8_t simon_first_of(uint8_t set)
{
    uint8_t colour = 0;
    for (; !(set & 1); set >>= 1) {
        colour++;
    }
    return colour;
}

// The set that a board of this many colours has.
static inline uint8_t simon_all_of(uint8_t colours)
{
    return (uint8_t)((1U << colours) - 1);
}

static inline uint8_t simon_last_of(uint8_t colours)
{
    return simon_bit((uint8_t)(colours - 1));
}

#endif
