// A sequence of colours, two to a byte.
#ifndef SIMON_SEQUENCE_H
#define SIMON_SEQUENCE_H

#include "simon/base/settings.h"

typedef struct {
    uint8_t length;
    uint8_t steps[SIMON_MAX_LENGTH / 2];
} simon_sequence;

// For a list of any length.
uint8_t simon_unpack(const uint8_t *packed, uint8_t index);
void simon_pack(uint8_t *packed, uint8_t index, uint8_t colour);

static inline uint8_t simon_sequence_step(const simon_sequence *sequence, uint8_t index)
{
    return simon_unpack(sequence->steps, index);
}

// The sequence must be shorter than SIMON_MAX_LENGTH.
static inline void simon_sequence_append(simon_sequence *sequence, uint8_t colour)
{
    simon_pack(sequence->steps, sequence->length++, colour);
}

#endif
