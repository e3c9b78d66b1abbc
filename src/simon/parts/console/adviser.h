// All that a console says about the wiring: its warnings, and the words of the check.
#ifndef SIMON_ADVISER_H
#define SIMON_ADVISER_H

#include "simon/parts/console/console.h"

// The console's view must have a circuit and a check.
void simon_adviser_attach(simon_console *console);

#endif
