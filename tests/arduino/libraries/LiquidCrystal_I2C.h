// A stand-in, with only what the examples use.
#ifndef STAND_IN_LIQUID_CRYSTAL_I2C_H
#define STAND_IN_LIQUID_CRYSTAL_I2C_H

#include "TextScreen.h"

class LiquidCrystal_I2C : public TextScreen
{
public:
    LiquidCrystal_I2C(uint8_t /* address */, uint8_t /* columns */, uint8_t /* rows */)
    {
    }
    void init()
    {
        delay(1000);
        clear();
    }
    void backlight()
    {
    }
    void setCursor(uint8_t toColumn, uint8_t toRow)
    {
        column = toColumn;
        row = toRow;
    }
};

#endif
