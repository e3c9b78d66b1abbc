// Saving in the background.
#ifndef FIRMWARE_EEPROM_H
#define FIRMWARE_EEPROM_H

#include "simon/parts/prop/memory.h"

enum { EEPROM_SLOTS = 21 };

void eeprom_load(simon_store *store);
void eeprom_load_prop(simon_memory *memory);

bool eeprom_is_writing(void);

// Takes a save one step on, if the EEPROM is free. While these return true, call them every
// millisecond.
bool eeprom_service(simon_store *store);
bool eeprom_service_prop(simon_store *store);

#endif
