// What the toy is doing, in a word, for a program that follows it over serial.
#ifndef SIMON_ACTIVITY_H
#define SIMON_ACTIVITY_H

#include "simon/console/view.h"
#include "simon/text/printer.h"

typedef struct {
    const char *word; // in flash
    uint8_t score;
    uint8_t record;
} simon_activity;

// The word for why a prop rests, or NULL if it does not.
const char *simon_activity_resting(const simon_prop *prop);

// Whether it differs from what was told last.
bool simon_activity_changed(const simon_activity *told, const simon_view *view);

void simon_activity_tell(simon_activity *told, simon_printer *printer, const simon_view *view);

#endif
