// Restoring a prop at power-on, and saving each change to it.
#include "simon/parts/prop/memory.h"
#include <string.h>

static const uint32_t FNV_BASIS = 2166136261UL, FNV_PRIME = 16777619UL;

// FNV-1a. With a CRC's 16 bits, one image in 65,536 would take another's win for its own.
static uint32_t hash_on(uint32_t hash, const void *data, uint8_t size)
{
    for (const uint8_t *byte = data; size > 0; size--) {
        hash = (hash ^ *byte++) * FNV_PRIME;
    }
    return hash;
}

static uint32_t hash_of_image(const simon_memory *memory)
{
    return hash_on(memory->hash_of_config, memory->puzzle, sizeof *memory->puzzle);
}

// A sketch may have changed the steps, and this progress is then not that of the ones it starts
// with.
static void save(simon_memory *memory)
{
    simon_prop_save *kept = &memory->store.prop;
    const simon_sequence *steps = &memory->puzzle->steps;
    if (kept->code_length == 0 || kept->code_length != steps->length ||
        memcmp(kept->code, steps->steps, sizeof kept->code) != 0) {
        kept->code_length = 0;
        kept->image = hash_of_image(memory);
    }
    simon_store_save(&memory->store);
}

void simon_memory_keep_code(simon_memory *memory)
{
    simon_prop_save *kept = &memory->store.prop;
    kept->code_length = memory->puzzle->steps.length;
    memcpy(kept->code, memory->puzzle->steps.steps, sizeof kept->code);
    if (kept->progress != SIMON_PROGRESS_SOLVED) {
        kept->progress = 0;
    }
    save(memory);
}

void simon_memory_recall_code(const simon_memory *memory, simon_sequence *steps)
{
    const simon_prop_save *kept = &memory->store.prop;
    if (kept->code_length > 0) {
        *steps = (simon_sequence){kept->code_length, {0}};
        memcpy(steps->steps, kept->code, sizeof kept->code);
    }
}

static void restore(simon_memory *memory, simon_toy *toy)
{
    const simon_prop_save *kept = &memory->store.prop;
    memory->code->wrong_tries = kept->wrong_tries;
    if (kept->progress == SIMON_PROGRESS_SOLVED) {
        simon_lock_resume_solved(memory->lock, toy);
    } else {
        memory->code->stage_number = kept->progress;
    }
    if (kept->progress != 0) {
        simon_ask(toy, SIMON_DO_IDLE);
    }
}

static void note_changes(simon_memory *memory)
{
    simon_prop_save *kept = &memory->store.prop;
    uint8_t progress = !memory->keeps_progress              ? 0
                       : simon_lock_is_solved(memory->lock) ? SIMON_PROGRESS_SOLVED
                                                            : memory->code->stage_number;
    if (progress != kept->progress || memory->code->wrong_tries != kept->wrong_tries) {
        kept->progress = progress;
        kept->wrong_tries = memory->code->wrong_tries;
        save(memory);
    }
}

static simon_timer step(simon_part *part, simon_toy *toy)
{
    simon_memory *memory = (simon_memory *)part;
    simon_store *records = memory->records;
    if (records && records->slot >= memory->slots_of_records) {
        records->slot = 0;
        if (simon_store_busy(records)) {
            simon_store_save(records);
        }
    }
    // A prop that wakes disarmed has been reset.
    memory->is_restored |= simon_events_have(&toy->events, SIMON_EVENT_DISARMED);
    if (memory->is_restored) {
        note_changes(memory);
    } else if (toy->activity > SIMON_HELD_BACK && !(toy->rests & SIMON_REST_DISARMED)) {
        memory->is_restored = true;
        restore(memory, toy);
        return SIMON_AT_ONCE;
    }
    if (memory->lock->state != SIMON_LOCK_SAVING) {
        return SIMON_STOPPED;
    }
    if (!simon_memory_is_saving(memory)) {
        simon_lock_open(memory->lock);
    }
    return SIMON_AT_ONCE;
}

void simon_memory_attach(simon_memory *memory, simon_toy *toy, const simon_config *config)
{
    simon_prop_save *kept = &memory->store.prop;
    memory->keeps_progress = simon_config_has_arm_pin(config) || memory->puzzle->has_master;
    memory->lock->is_remembered = memory->keeps_progress;
    memory->hash_of_config = hash_on(FNV_BASIS, config, sizeof *config);
    // An image with no memory writes its records over this ring, and may leave an old state on top.
    bool is_overrun = memory->records && memory->records->slot > memory->slots_of_records;
    if (!simon_save_is_sound(&memory->store.data, SIMON_MARK_OF_PROP) ||
        kept->image != hash_of_image(memory) || is_overrun) {
        *kept = (simon_prop_save){SIMON_MARK_OF_PROP, .count = kept->count};
        save(memory);
    }
    simon_attach_last(toy, &memory->part, step, NULL);
}
