// Packing colours into half a byte each, the first into the low half.
#include "simon/base/sequence.h"

uint8_t simon_unpack(const uint8_t *packed, uint8_t index)
{
    uint8_t pair = packed[index / 2];
    return index % 2 == 0 ? pair & 0x0F : pair >> 4;
}

void simon_pack(uint8_t *packed, uint8_t index, uint8_t colour)
{
    uint8_t *pair = &packed[index / 2];
    *pair = (uint8_t)(index % 2 == 0 ? (*pair & 0xF0) | colour : (*pair & 0x0F) | colour << 4);
}
