// Keeps a prop's state through a power cut: its wrong tries, and, if something other than the power
// switch can reset it, its stage and whether it is solved.
#ifndef SIMON_MEMORY_H
#define SIMON_MEMORY_H

#include "simon/base/config.h"
#include "simon/parts/prop/code.h"
#include "simon/parts/prop/lock.h"
#include "simon/store/store.h"

typedef struct {
    simon_part part;
    // The port sets these, and fills `store` from storage of its own or by simon_memory_load.
    const simon_puzzle *puzzle;
    simon_code *code; // these two need not be attached
    simon_lock *lock;
    simon_store *records; // if the two share an EEPROM
    uint8_t slots_of_records;
    simon_store store; // which the port writes out whenever the records' is not busy
    bool is_writing;   // the port sets it before each step, while a byte is on its way
    bool save_failed;  // for a port whose storage can fail

    uint32_t hash_of_config;
    uint8_t progress; // at the latest save
    bool is_restored;
} simon_memory;

// A macro, so that an image whose options are constants surely links no memory that it lacks.
#define SIMON_MEMORY_IS_WANTED(config, puzzle)                                                     \
    ((config).pins.arm != SIMON_NO_PIN || (puzzle).has_master || (puzzle).tries != 0)

void simon_memory_load(simon_memory *memory, const simon_eeprom *ring);

// It goes after the lock and the sensing.
void simon_memory_attach(simon_memory *memory, simon_toy *toy, const simon_config *config);

static inline bool simon_memory_is_saving(const simon_memory *memory)
{
    return simon_store_busy(&memory->store) || memory->is_writing;
}

// Keeps the puzzle's steps, which a master has changed. They may number SIMON_LONGEST_KEPT_CODE.
void simon_memory_keep_code(simon_memory *memory);

// Puts any that were kept in the place of these.
void simon_memory_recall_code(const simon_memory *memory, simon_sequence *steps);

#endif
