// The pins that the image does not use, where a stray button wire may have gone. They are only
// ever read, with or without a pull-up; D0, D1, D13 and a prop's pins are left alone.
#ifndef FIRMWARE_SPARE_PINS_H
#define FIRMWARE_SPARE_PINS_H

#include "simon/simon.h"

// Charges, senses or releases them as asked, and notes in `readings` what they show.
void spare_pins_follow(const simon_pin_request *request, simon_readings *readings);

#endif
