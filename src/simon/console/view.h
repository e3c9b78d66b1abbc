// What the console may look at in one step. It changes none of it, and asks with a simon_action
// instead.
#ifndef SIMON_VIEW_H
#define SIMON_VIEW_H

#include "simon/base/mode.h"
#include "simon/game/game.h"
#include "simon/prop/prop.h"
#include "simon/store/store.h"
#include "simon/wiring/check.h"

typedef struct {
    const simon_config *config;
    const simon_settings *settings; // those in force
    const simon_store *store;
    simon_mode mode;
    const simon_game *game;
    const simon_circuit *circuit;
    const simon_buttons *buttons;
    const simon_check *check;
    const simon_prop *prop; // or NULL
} simon_view;

#endif
