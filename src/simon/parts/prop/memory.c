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

static bool is_kept_code(const simon_memory *memory)
{
    const simon_prop_save *kept = &memory->store.prop;
    const simon_sequence *steps = &memory->puzzle->steps;
    return kept->code_length == steps->length &&
           memcmp(kept->code, steps->steps, sizeof kept->code) == 0;
}

// A sketch may change the steps for a while. Progress through those is not kept, since it would
// pass for progress through the ones that the prop wakes with.
static bool has_lasting_steps(const simon_memory *memory)
{
    const simon_prop_save *kept = &memory->store.prop;
    return kept->code_length > 0 ? is_kept_code(memory) : hash_of_image(memory) == kept->image;
}

static uint8_t progress_of(const simon_memory *memory)
{
    if (!memory->lock->is_remembered) {
        return 0;
    }
    return simon_lock_is_solved(memory->lock) ? SIMON_PROGRESS_SOLVED : memory->code->stage_number;
}

static void save(simon_memory *memory)
{
    simon_prop_save *kept = &memory->store.prop;
    memory->progress = progress_of(memory);
    kept->progress = memory->progress != 0 && has_lasting_steps(memory) ? memory->progress : 0;
    kept->wrong_tries = memory->code->wrong_tries;
    simon_store_save(&memory->store);
}

void simon_memory_keep_code(simon_memory *memory)
{
    if (!is_kept_code(memory)) {
        simon_prop_save *kept = &memory->store.prop;
        kept->code_length = memory->puzzle->steps.length;
        memcpy(kept->code, memory->puzzle->steps.steps, sizeof kept->code);
        save(memory);
    }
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
        if (progress_of(memory) != memory->progress ||
            memory->code->wrong_tries != memory->store.prop.wrong_tries) {
            save(memory);
        }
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

// An image with no memory writes its records over this ring from the first slot on, and may uncover
// an old state. The fresh one goes into the last slot, so that this sign lasts until it is whole.
void simon_memory_load(simon_memory *memory, const simon_eeprom *ring)
{
    simon_eeprom first_slot = {ring->read, ring->first, 1};
    bool is_overrun = simon_store_find(&memory->store, &first_slot, SIMON_MARK_OF_RECORDS);
    memory->store.slot = 0;
    simon_store_find(&memory->store, ring, SIMON_MARK_OF_PROP);
    if (is_overrun) {
        memory->store.prop.format = 0;
        memory->store.slot = (uint8_t)(ring->slots - 1);
    }
}

void simon_memory_attach(simon_memory *memory, simon_toy *toy, const simon_config *config)
{
    simon_prop_save *kept = &memory->store.prop;
    memory->lock->is_remembered = simon_config_has_arm_pin(config) || memory->puzzle->has_master;
    memory->hash_of_config = hash_on(FNV_BASIS, config, sizeof *config);
    uint32_t image = hash_of_image(memory);
    if (!simon_save_is_sound(&memory->store.data, SIMON_MARK_OF_PROP) || kept->image != image) {
        *kept = (simon_prop_save){SIMON_MARK_OF_PROP, .count = kept->count, .image = image};
        simon_store_save(&memory->store);
    }
    memory->progress = kept->progress;
    simon_attach_last(toy, &memory->part, step, NULL);
}
