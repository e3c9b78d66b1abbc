// The sequence, and how far the player is with its answer.
#ifndef SIMON_ROUND_H
#define SIMON_ROUND_H

#include "simon/toy/rules.h"

typedef enum SIMON_SMALL { SIMON_WRONG, SIMON_RIGHT, SIMON_ROUND_CLEARED } simon_verdict;

typedef struct {
    simon_rule rule;
    uint8_t winning_length;
    uint8_t due;      // what the rule gave last
    uint8_t presses;  // so far in this round
    uint8_t score;    // the longest length cleared in this game
    uint8_t still_in; // a set of colours; only a rule that knocks out loses any
    uint16_t random;
    simon_sequence sequence;
} simon_round;

// Starts a game with an empty sequence. With SIMON_RANDOM_SEED the generator
// carries on.
void simon_round_start(simon_round *round, const simon_settings *settings, uint8_t colours);

// A random colour among those still in.
uint8_t simon_round_draw(simon_round *round);

// Adds a step, and begins the answer again.
void simon_round_extend(simon_round *round, uint8_t colour);

simon_verdict simon_round_press(simon_round *round, uint8_t colour);

// Of a round that has just been cleared.
static inline bool simon_round_wins(const simon_round *round)
{
    return round->sequence.length >= round->winning_length;
}

static inline bool simon_round_one_left(const simon_round *round)
{
    return (round->still_in & (uint8_t)(round->still_in - 1)) == 0;
}

#endif
