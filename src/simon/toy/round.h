// The sequence, and how far the player is with its answer.
#ifndef SIMON_ROUND_H
#define SIMON_ROUND_H

#include "simon/base/sequence.h"

// In place of a colour. Either clears the round. After the second the player presses any button,
// and that is the next step, with no showing.
enum { SIMON_ANSWERED = 0xFF, SIMON_ANY_COLOUR = 0xFE };

typedef struct simon_round simon_round;

// What makes one game differ from another. A rule knows nothing of time, lights or sound.
typedef struct {
    uint8_t (*due)(const simon_round *round); // the colour, from its sequence and its presses
    const void *notes;                        // of the rule's own, if it needs any
    bool knocks_out; // a mistake puts one colour out, and the others begin again
} simon_rule;

typedef enum SIMON_SMALL { SIMON_WRONG, SIMON_RIGHT, SIMON_ROUND_CLEARED } simon_verdict;

struct simon_round {
    simon_rule rule;
    uint8_t winning_length;
    uint8_t due;      // what the rule gave last
    uint8_t presses;  // so far in this round
    uint8_t score;    // the longest length cleared in this game
    uint8_t still_in; // a set of colours; only a rule that knocks out loses any
    uint16_t random;
    simon_sequence sequence;
};

// Starts a game with an empty sequence, and leaves the rule as it is. With SIMON_RANDOM_SEED the
// generator carries on.
void simon_round_start(simon_round *round, const simon_settings *settings, uint8_t colours);

// A random colour among those still in.
uint8_t simon_round_draw(simon_round *round);

void simon_round_begin_answer(simon_round *round);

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
