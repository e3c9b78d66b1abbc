// A stand-in, with only what the examples use. It keeps two rows of characters 12 pixels wide.
#ifndef STAND_IN_SSD1306_ASCII_WIRE_H
#define STAND_IN_SSD1306_ASCII_WIRE_H

#include "TextScreen.h"

const int Adafruit128x64 = 0;
const uint8_t System5x7[] = {0};

class SSD1306AsciiWire : public TextScreen
{
public:
    void begin(const int * /* device */, uint8_t /* address */)
    {
        clear();
    }
    void setFont(const uint8_t * /* font */)
    {
    }
    void set2X()
    {
    }
    void setCursor(uint8_t pixels, uint8_t eights)
    {
        column = pixels / 12;
        row = eights / 4;
    }
    void clearToEOL()
    {
        while (column < columns) {
            write(' ');
        }
    }
};

#endif
