// The parts that make an image a prop, and their pins.
#ifndef FIRMWARE_PROP_H
#define FIRMWARE_PROP_H

#include "simon/parts/console/console.h"

// The sensing goes between these two, and the console after the third.
void prop_attach(simon_toy *toy);
void prop_attach_memory(simon_toy *toy, simon_store *records);
void prop_attach_master(simon_toy *toy, simon_console *console);

// Before each step, and after it. The second also drives the win pin inactive before the first.
void prop_read(void);
void prop_show(void);

// As eeprom_service(), for when the records have no save under way.
bool prop_save(void);

#endif
