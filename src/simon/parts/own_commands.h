// Serial commands of a sketch's own. They come before the console's, even on a locked board.
#ifndef SIMON_OWN_COMMANDS_H
#define SIMON_OWN_COMMANDS_H

#include "simon/text/reader.h"
#include "simon/text/typed.h"
#include "simon/toy/toy.h"

enum { SIMON_MOST_OWN_COMMANDS = 8, SIMON_NO_COMMAND = 0xFF };

typedef struct {
    simon_part part;
    uint8_t count;
    const char *words[SIMON_MOST_OWN_COMMANDS]; // in RAM
    uint8_t unlisted;                           // of those, since `help`
    simon_printer *printer;
    // The port carries out the command that has been typed, and then sets SIMON_NO_COMMAND.
    uint8_t typed;
    char rest[SIMON_LINE_MAX]; // of its line, with no spaces at either end
} simon_own_commands;

void simon_own_commands_attach(simon_own_commands *commands, simon_toy *toy);

// Whether it is one word that a line can hold.
bool simon_is_command_word(const char *word);

// Gives the command's number, which is the old one for a word that it has; or SIMON_NO_COMMAND if
// it is full. The word must outlast it.
uint8_t simon_own_commands_add(simon_own_commands *commands, const char *word);

#endif
