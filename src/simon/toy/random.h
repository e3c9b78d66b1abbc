// The generator. A seed's sequence is public, so this arithmetic may never change.
#ifndef SIMON_RANDOM_H
#define SIMON_RANDOM_H

#include <stdint.h>

// A counter is stepped and then scrambled, so that any state is a good seed: neighbouring seeds
// differ from their first colour on. It gives one of eight.
static inline uint8_t simon_random_colour(uint16_t *state)
{
    *state = (uint16_t)(*state + 0x9E37U);
    uint16_t mixed = *state;
    for (uint8_t round = 0; round < 3; round++) {
        mixed = (uint16_t)((uint16_t)(mixed ^ (mixed >> 8)) * 0x6B4DU);
    }
    return (uint8_t)(mixed >> 13);
}

#endif
