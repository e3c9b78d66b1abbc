// What the stand-in displays share: rows of text, and the time that a character takes to send.
#ifndef STAND_IN_TEXT_SCREEN_H
#define STAND_IN_TEXT_SCREEN_H

#include <Arduino.h>

class TextScreen : public Print
{
public:
    static const uint8_t columns = 16;
    char rows[2][columns + 1] = {};

    void clear()
    {
        for (row = 2; row > 0;) {
            memset(rows[--row], ' ', columns);
        }
        column = 0;
        delay(2);
    }

    size_t write(uint8_t character) override
    {
        if (column < columns) {
            rows[row][column++] = static_cast<char>(character);
        }
        delayMicroseconds(1500);
        return 1;
    }

protected:
    uint8_t row = 0;
    uint8_t column = 0;
};

#endif
