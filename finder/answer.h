// The answer: the wiring's name, the line for make, and the lines for a sketch.
#ifndef FINDER_ANSWER_H
#define FINDER_ANSWER_H

#include "simon/text/printer.h"

// Queues one part, counted from 0, for a printer that has nothing waiting. False after the last.
bool answer_say(simon_printer *printer, const simon_config *found, uint8_t part);

#endif
