// Takes a code, in place of every game and of idle. Until its last press, nothing that can be seen,
// heard or timed depends on whether a press was right.
#ifndef SIMON_CODE_H
#define SIMON_CODE_H

#include "simon/base/puzzle.h"
#include "simon/toy/toy.h"

// Each phase but the first ends when its signal does.
typedef enum SIMON_SMALL {
    SIMON_CODE_ENTERING,
    SIMON_CODE_WRONG_PRESS, // the last press is lit
    SIMON_CODE_FAILURE,
    SIMON_CODE_WINNING_PRESS,
    SIMON_CODE_WIN_OPENING,
    SIMON_CODE_WIN_REST,
} simon_code_phase;

typedef struct {
    simon_part part;
    const simon_puzzle *puzzle;
    simon_code_phase phase;
    uint8_t entered;
    uint8_t differences; // not 0 once a press has been wrong
    bool hasty;          // its presses may be the end of a retry that began in the failure signal
    simon_timer until_forgotten;
} simon_code;

// It does nothing while the puzzle is no code. After a change to that, the port asks for a new
// game.
void simon_code_attach(simon_code *code, simon_toy *toy, const simon_puzzle *puzzle);

// The next step; after a wrong press, the first; or SIMON_ANSWERED if it is taking no press.
uint8_t simon_code_due(const simon_code *code, const simon_toy *toy);

#endif
