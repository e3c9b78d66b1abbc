// A line that has been typed, as the console offers it to the parts. So any part can add commands.
#ifndef SIMON_TYPED_H
#define SIMON_TYPED_H

#include "simon/text/printer.h"

typedef struct simon_typed {
    const char *line; // it begins with a word, and lasts only for the offer
    // A part may keep this, and say more in later steps whenever it is not busy. The console's own
    // replies wait meanwhile.
    simon_printer *printer;
    bool taken; // so the console does no more with it
} simon_typed;

#endif
