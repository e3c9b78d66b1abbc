// The finder's pins, a set at a time. A driven pin that reads back wrong is let go by an interrupt,
// whatever the main loop is doing, and is never driven again.
#ifndef FIRMWARE_PROBE_H
#define FIRMWARE_PROBE_H

#include "../../finder/show.h"

void probe_init(void);

// Turns on the pull-ups of these inputs, and turns off the rest.
void probe_pull_up(pin_set pins);

// The pins that stay high when their pull-ups go off.
pin_set probe_sense(void);

// The clock must be running.
void probe_drive(const finder_drive *drive);

pin_set probe_let_go(void);

#endif
