// The serial commands.
#ifndef SIMON_COMMANDS_H
#define SIMON_COMMANDS_H

#include "simon/parts/console/now.h"

typedef enum SIMON_SMALL {
    SIMON_COMMAND_HELP,
    SIMON_COMMAND_STATUS,
    SIMON_COMMAND_SCORES,
    SIMON_COMMAND_CHECK,
    SIMON_COMMAND_FOLLOW,
    // A locked board refuses these.
    SIMON_COMMAND_SET,
    SIMON_COMMAND_CLEAR,
    SIMON_COMMAND_RESET,
    SIMON_COMMAND_NEW,
    SIMON_COMMAND_LAST,
    SIMON_COMMAND_LONGEST,
    SIMON_COMMANDS
} simon_command;

// Starts as all zeros.
typedef struct {
    // Carries out one of those, or else gives the cause of an error. With SIMON_COMMAND_HELP it
    // lists them all. Without it, the board is locked.
    const char *(*change)(simon_printer *printer, const simon_view *view, simon_command command,
                          const char *rest);
    uint8_t records_left; // that `scores` has still to go through
    bool followed;
    simon_now told; // to whoever follows
} simon_commands;

// Each returns NULL, or else the cause of an error, in flash, whose %w is why the toy rests. After
// an error nothing has changed.
const char *simon_commands_run(simon_commands *commands, simon_printer *printer,
                               const simon_view *view, const char *line);
const char *simon_commands_expect_end(const char *rest);
const char *simon_commands_expect_awake(const simon_toy *toy);

// The lines of `scores` would not all fit in the printer's queue, so it goes on over many steps.
static inline bool simon_commands_listing(const simon_commands *commands)
{
    return commands->records_left > 0;
}

void simon_commands_list_on(simon_commands *commands, simon_printer *printer,
                            const simon_store *store);

#endif
