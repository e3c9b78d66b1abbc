// The rules of each game: what the sequence is, and whether a press was right.
// They know nothing of time, lights or sound.
#ifndef SIMON_RULES_H
#define SIMON_RULES_H

#include "simon/base/puzzle.h"

typedef enum SIMON_SMALL { SIMON_WRONG, SIMON_RIGHT, SIMON_ROUND_CLEARED } simon_verdict;

typedef struct {
    simon_game_name game;
    uint8_t winning_length;
    uint8_t due;      // the colour of the next step to repeat
    uint8_t entered;  // steps repeated so far in this round
    uint8_t score;    // the longest length cleared in this game
    uint8_t still_in; // a set of colours; only knockout loses any
    uint16_t random;
    simon_sequence sequence;
} simon_rules;

// Starts a game of 3 or 4 colours with an empty sequence. With SIMON_RANDOM_SEED the generator
// carries on.
void simon_rules_start(simon_rules *rules, const simon_settings *settings, uint8_t colours);

// Mixes something unforeseeable into the generator.
void simon_rules_stir(simon_rules *rules, uint16_t noise);

// A random colour among those still in.
uint8_t simon_rules_draw(simon_rules *rules);

// Adds a step and starts the next round.
void simon_rules_extend(simon_rules *rules, uint8_t colour);

// The same, with the puzzle's steps and as many as its first round has.
void simon_rules_extend_as_set(simon_rules *rules, const simon_puzzle *puzzle);

// Judges a press. Once a round is cleared, the next press is the player's own step, as in `add`.
simon_verdict simon_rules_press(simon_rules *rules, uint8_t colour);

// Puts a colour out. The others then begin again, with an empty sequence.
void simon_rules_knock_out(simon_rules *rules, uint8_t colour);

static inline void simon_rules_begin_again(simon_rules *rules)
{
    rules->sequence.length = 0;
}

static inline bool simon_rules_round_cleared(const simon_rules *rules)
{
    return rules->entered == rules->sequence.length;
}

// Of a round that has just been cleared.
static inline bool simon_rules_won(const simon_rules *rules)
{
    return rules->sequence.length >= rules->winning_length;
}

static inline bool simon_rules_one_left(const simon_rules *rules)
{
    return (rules->still_in & (uint8_t)(rules->still_in - 1)) == 0;
}

#endif
