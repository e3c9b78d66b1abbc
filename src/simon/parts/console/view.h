// What the console tells of.
#ifndef SIMON_VIEW_H
#define SIMON_VIEW_H

#include "simon/parts/check.h"
#include "simon/store/store.h"

typedef struct {
    simon_toy *toy;
    const simon_config *config; // `reset settings` puts its defaults in force
    simon_store *store;
    const simon_settings
        *stored_defaults;         // and stores these; NULL if the settings are another toy's
    const simon_circuit *circuit; // or NULL, if nothing senses the buttons
    const simon_check *check;     // or NULL
} simon_view;

#endif
