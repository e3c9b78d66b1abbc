// The serial commands.
#ifndef SIMON_COMMANDS_H
#define SIMON_COMMANDS_H

#include "simon/console/activity.h"

// Starts as all zeros.
typedef struct {
    uint8_t records_left; // that `scores` has still to go through
    bool followed;
    simon_activity told; // to whoever follows
} simon_commands;

// Answers a line, or prints one Error line and asks for nothing.
simon_action simon_commands_run(simon_commands *commands, simon_printer *printer,
                                const simon_view *view, const char *line, simon_choice *choice);

// The lines of `scores` would not all fit in the printer's queue, so it goes on over many steps.
static inline bool simon_commands_listing(const simon_commands *commands)
{
    return commands->records_left > 0;
}

void simon_commands_list_on(simon_commands *commands, simon_printer *printer,
                            const simon_store *store);

#endif
