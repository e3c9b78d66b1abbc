// A game master's commands, and the lines that tell them of the room. Programs read those lines, so
// they may not change.
#ifndef SIMON_CONTROL_H
#define SIMON_CONTROL_H

#include "simon/parts/console/console.h"
#include "simon/parts/prop/master.h"

typedef struct {
    simon_part part;
    simon_master *master;
    simon_console *console;
    const char *owed; // a reply in flash, which waits until what it tells of has been saved
    bool room_owed;
    simon_room told;
} simon_control;

// It goes just before the console. While the puzzle has no master, it only refuses the commands.
void simon_control_attach(simon_control *control, simon_toy *toy, simon_master *master,
                          simon_console *console);

#endif
