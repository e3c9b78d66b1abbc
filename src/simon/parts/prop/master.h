// What a game master can see of a prop, and do to it.
#ifndef SIMON_MASTER_H
#define SIMON_MASTER_H

#include "simon/parts/prop/memory.h"
#include "simon/parts/prop/tries.h"

typedef struct {
    simon_part part;
    // The port sets these. The code must be attached, even for a game.
    simon_puzzle *puzzle;
    simon_code *code;
    const simon_lock *lock;
    const simon_tries *tries;
    simon_memory *memory; // or NULL

    bool solve_due;
} simon_master;

// In a game, each round is a stage.
typedef struct {
    bool armed;
    bool solved;
    bool open;
    uint8_t stage; // from 1
    uint8_t stages;
    uint8_t presses; // of this try
    uint8_t steps;   // of this stage
    uint8_t right;   // of those presses; 0 after a wrong one
    uint8_t wrong_tries;
    uint8_t tries; // 0 is no limit
    uint16_t wait_s;
} simon_room;

void simon_master_attach(simon_master *master, simon_toy *toy);

simon_room simon_master_look(const simon_master *master, const simon_toy *toy);

// Each returns NULL; or else it changes nothing, and gives a text in flash that says why. The first
// acts in the next step. To make the prop ready for the next group, ask for SIMON_DO_START.
const char *simon_master_solve(simon_master *master, const simon_toy *toy);
const char *simon_master_hint(const simon_master *master, simon_toy *toy);
const char *simon_master_set_code(const simon_master *master, simon_toy *toy, const char *text);

#endif
