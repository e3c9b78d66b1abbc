// The battery image's options are constants, so it links only the parts that they ask for.
#include "prop.h"
#include "eeprom.h"
#include "image.h"
#include "pin.h"
#include "simon/parts/console/control.h"
#include "simon/parts/prop/arming.h"
#include "simon/parts/prop/patience.h"
#include "simon/parts/prop/rolling.h"
#include "simon/parts/prop/steps.h"

static simon_steps steps;
static simon_code code;
static simon_rolling rolling;
static simon_tries tries;
static simon_patience patience;
static simon_arming arming;
static simon_lock lock;
static simon_memory memory;

#define REMEMBERS SIMON_MEMORY_IS_WANTED(config, puzzle)

void prop_attach(simon_toy *toy)
{
    if (puzzle.is_code || puzzle.has_master) {
        simon_code_attach(&code, toy, &puzzle);
    }
    if (!puzzle.is_code && (puzzle.steps.length > 0 || puzzle.start > 1)) {
        simon_steps_attach(&steps, toy, &puzzle);
    }
    if (puzzle.rolling) {
        simon_rolling_attach(&rolling, &code);
    }
    if (puzzle.tries != 0) {
        simon_tries_attach(&tries, toy, &code);
    }
    if (config.locked || simon_config_has_win_pin(&config)) {
        simon_patience_attach(&patience, toy);
    }
    if (simon_config_has_arm_pin(&config)) {
        pin_pull_up_and_watch(config.pins.arm); // its changes wake the main loop as a button's do
        simon_arming_attach(&arming, toy);
    }
    if (simon_config_has_win_pin(&config) || puzzle.has_master) {
        lock.stays_solved = puzzle.has_master;
        simon_lock_attach(&lock, toy, simon_config_has_win_pin(&config) ? config.win_ms : 0);
    }
}

void prop_attach_memory(simon_toy *toy, simon_store *records)
{
    if (REMEMBERS) {
        memory.puzzle = &puzzle;
        memory.code = &code;
        memory.lock = &lock;
        memory.records = records;
        memory.slots_of_records = simon_slots_left_to_records(EEPROM_SLOTS);
        eeprom_load_prop(&memory);
        simon_memory_attach(&memory, toy, &config);
        if (lock.is_remembered && lock.open_ms > 1) {
            lock.open_ms--; // it opens on a tick, so a busy last step would make the pulse too long
        }
    }
}

#if !OPTION_BATTERY
void prop_attach_master(simon_toy *toy, simon_console *console)
{
    static simon_master master;
    static simon_control control;
    master = (simon_master){.puzzle = &puzzle, &code, &lock, &tries, &memory};
    if (puzzle.has_master) {
        simon_memory_recall_code(&memory, &puzzle.steps);
        simon_master_attach(&master, toy);
    }
    if (image_is_prop()) {
        simon_control_attach(&control, toy, &master, console);
    }
}
#endif

void prop_read(void)
{
    if (simon_config_has_arm_pin(&config)) {
        arming.pin_high = pin_high(config.pins.arm);
    }
    if (REMEMBERS) {
        memory.is_writing = eeprom_is_writing();
    }
}

void prop_show(void)
{
    if (simon_config_has_win_pin(&config)) {
        pin_drive(config.pins.win, (lock.state == SIMON_LOCK_OPEN) != config.win_active_low);
    }
}

bool prop_save(void)
{
    return REMEMBERS && eeprom_service_prop(&memory.store);
}
