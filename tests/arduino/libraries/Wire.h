// A stand-in, with only what the examples use.
#ifndef STAND_IN_WIRE_H
#define STAND_IN_WIRE_H

#include <Arduino.h>

struct TwoWire {
    void begin()
    {
    }
    void setClock(uint32_t /* hz */)
    {
    }
};
static TwoWire Wire __attribute__((unused));

#endif
