// The rule of SIMON_OWN_GAME. As each round's showing begins, the port lists the presses that make
// its answer.
#ifndef SIMON_OWN_RULE_H
#define SIMON_OWN_RULE_H

#include "simon/toy/toy.h"

enum { SIMON_LONGEST_ANSWER = 2 * SIMON_MAX_LENGTH };

typedef enum SIMON_SMALL {
    SIMON_ANSWER_SOUND,
    SIMON_ANSWER_HAS_NO_SUCH_COLOUR,
    SIMON_ANSWER_TOO_LONG,
} simon_answer_fault;

typedef struct {
    simon_part part;
    bool wanted; // the answer to the round that is being shown
    simon_answer_fault fault;
    uint8_t length;
    uint8_t presses[SIMON_LONGEST_ANSWER / 2];
} simon_own_rule;

void simon_own_rule_attach(simon_own_rule *rule, simon_toy *toy);

// While an answer is wanted, and between steps: adds a press to it, and gives its first fault.
simon_answer_fault simon_own_rule_expect(simon_own_rule *rule, const simon_toy *toy,
                                         uint8_t colour);

// The answer is whole. After a fault the game ends, and the toy rests until it is asked for
// another.
void simon_own_rule_finish(simon_own_rule *rule, simon_toy *toy);

#endif
