// A stand-in, with only what the examples use.
#ifndef STAND_IN_ADAFRUIT_NEO_PIXEL_H
#define STAND_IN_ADAFRUIT_NEO_PIXEL_H

#include <Arduino.h>

#define NEO_GRB 0x52
#define NEO_KHZ800 0

class Adafruit_NeoPixel
{
public:
    uint8_t shown = 0; // a bit for each pixel that is not black

    Adafruit_NeoPixel(uint16_t /* count */, int16_t /* pin */, uint16_t /* kind */)
    {
    }
    void begin()
    {
        begun = true;
    }
    void setPixelColor(uint16_t pixel, uint32_t colour)
    {
        coloured = static_cast<uint8_t>((coloured & ~(1 << pixel)) | (colour != 0) << pixel);
    }
    void show()
    {
        shown = begun ? coloured : 0;
        delayMicroseconds(420);
    }

private:
    bool begun = false;
    uint8_t coloured = 0;
};

#endif
