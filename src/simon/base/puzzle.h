// What a prop's designer chose in place of a random sequence that starts at one step.
#ifndef SIMON_PUZZLE_H
#define SIMON_PUZZLE_H

#include "simon/base/sequence.h"
#include <stddef.h>

enum { SIMON_MOST_STAGES = 4, SIMON_MOST_TRIES = 100, SIMON_LONGEST_WAIT_S = 3600 };

// A code may be several, one after another. This is added to a step that another stage follows.
enum { SIMON_ENDS_STAGE = 8 };

// All zeros changes nothing. Each member has a row in simon_options.h.
typedef struct {
    uint8_t start;        // the first round's length
    bool is_code;         // the steps are never shown, and take the place of every game
    simon_sequence steps; // of every game, which is won at their length; or empty
    bool rolling;         // a code gets no verdict, and is right as soon as the latest presses are
    bool has_master;      // who can solve it, and alone makes it ready again
    uint8_t tries;        // wrong codes before the players must wait; 0 is no limit
    uint16_t wait_s;
} simon_puzzle;

typedef struct {
    uint8_t first; // step
    uint8_t length;
} simon_stage;

// Stages count from 0. One that is not there has no length.
simon_stage simon_puzzle_stage(const simon_puzzle *puzzle, uint8_t number);

static inline uint8_t simon_puzzle_colour(const simon_puzzle *puzzle, uint8_t index)
{
    return simon_sequence_step(&puzzle->steps, index) % SIMON_ENDS_STAGE;
}

// Reads text such as "1,1,3 / 2413" into empty steps. It gives the count of stages, or 0 for text
// that has anything else in it, too much, or an empty stage.
uint8_t simon_steps_read(simon_sequence *steps, const char *text, uint8_t colours);

#endif
