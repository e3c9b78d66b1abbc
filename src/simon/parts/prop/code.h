// Takes a code, stage by stage, in place of every game and of idle. Until a stage's last press,
// nothing that can be seen, heard or timed depends on whether a press was right.
#ifndef SIMON_CODE_H
#define SIMON_CODE_H

#include "simon/base/puzzle.h"
#include "simon/toy/toy.h"

// Each phase but the first ends when its signal does.
typedef enum SIMON_SMALL {
    SIMON_CODE_ENTERING,
    SIMON_CODE_STAGE_PRESS, // a stage's last press is lit, and the next stage is being entered
    SIMON_CODE_WRONG_PRESS, // the last press is lit
    SIMON_CODE_FAILURE,
    SIMON_CODE_WINNING_PRESS,
    SIMON_CODE_WIN_OPENING,
    SIMON_CODE_WIN_REST,
} simon_code_phase;

typedef struct simon_code simon_code;

// A way to judge presses, in place of counting them up to a verdict.
typedef struct simon_judge simon_judge;
struct simon_judge {
    bool (*clears)(simon_judge *judge, const simon_code *code, uint8_t colour);
    uint8_t (*steps_right)(const simon_judge *judge, const simon_code *code);
};

struct simon_code {
    simon_part part;
    const simon_puzzle *puzzle;
    simon_judge *judge; // for a rolling code
    simon_code_phase phase;
    uint8_t stage_number; // from 0
    simon_stage stage;
    uint8_t entered;     // of this stage's steps
    uint8_t differences; // not 0 once a press has been wrong
    uint8_t wrong_tries; // since a win, a wait, or the toy started afresh
    bool hasty;          // its presses may be the end of a retry that began in the failure signal
    simon_timer until_forgotten;
};

// It takes no press while the puzzle is no code. After a change to the puzzle, the port asks for a
// new game.
void simon_code_attach(simon_code *code, simon_toy *toy, const simon_puzzle *puzzle);

static inline bool simon_code_is_listening(const simon_toy *toy)
{
    return toy->activity == SIMON_AWAITING_CODE || toy->activity == SIMON_IN_CODE;
}

// How many of its stage's steps have been entered; 0 after a wrong press.
uint8_t simon_code_steps_right(const simon_code *code);

// The step after those; or SIMON_ANSWERED if it is taking no press.
uint8_t simon_code_due(const simon_code *code, const simon_toy *toy);

// Makes that step's press count: it drops an entry that is spoilt, or else gives it more time.
void simon_code_make_way(simon_code *code, simon_toy *toy);

// In a step, and whatever the puzzle is: takes over, and wins.
void simon_code_win(simon_code *code, simon_toy *toy);

#endif
