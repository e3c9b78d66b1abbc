// Warnings about the wiring. Each gives its causes in short lines, the likeliest first.
#ifndef SIMON_WARNINGS_H
#define SIMON_WARNINGS_H

#include "simon/parts/console/view.h"
#include "simon/text/printer.h"

// For a port that finds a pull-down on that pin while it is unused: a warning in flash, or NULL.
const char *simon_warning_if_d12_is_low(const simon_pins *pins);

void simon_warn_at_power_on(simon_printer *printer, const simon_view *view, const char *of_port);

// These two take a set of buttons, and of LEDs.
void simon_warn_of_stuck(simon_printer *printer, const simon_view *view, uint8_t stuck);
void simon_warn_of_shorts(simon_printer *printer, const simon_view *view, uint8_t shorted);

// Why a button reads as pressed when nobody presses it.
void simon_explain_pressed(simon_printer *printer, simon_rail rail);
void simon_explain_short(simon_printer *printer);

#endif
