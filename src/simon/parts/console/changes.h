// The commands that a locked board refuses: those that change a setting, a record or the game.
#ifndef SIMON_CHANGES_H
#define SIMON_CHANGES_H

#include "simon/parts/console/commands.h"

void simon_changes_attach(simon_commands *commands);

#endif
