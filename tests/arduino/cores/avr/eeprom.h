// A stand-in for avr-libc's EEPROM calls.
#ifndef STAND_IN_AVR_EEPROM_H
#define STAND_IN_AVR_EEPROM_H

#include <stdint.h>

bool isEepromBusy();
#define eeprom_is_ready() (!isEepromBusy())
uint8_t eeprom_read_byte(const uint8_t *cell);
void eeprom_write_byte(uint8_t *cell, uint8_t value);

#endif
