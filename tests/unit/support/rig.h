// A port for the host, with a clock that jumps. It steps the core only when an input changes, a
// serial byte comes or goes, or a deadline of the core's own falls due. So whatever the core
// forgets to ask for does not happen.
#ifndef RIG_H
#define RIG_H

#include "eeprom.h"
#include "pins.h"
#include "simon/parts/console/adviser.h"
#include "simon/parts/console/changes.h"
#include "simon/parts/menu.h"
#include "simon/parts/prop/arming.h"
#include "simon/parts/prop/code.h"
#include "simon/parts/prop/lock.h"
#include "simon/parts/prop/patience.h"
#include "simon/parts/prop/steps.h"
#include "simon/parts/records.h"
#include "simon/parts/replays.h"
#include "simon/parts/sensing/sensing.h"
#include <stddef.h>

struct rig {
    simon_config config;
    bool has_serial;
    void (*after_update)(void);

    simon_toy toy;
    simon_store store;
    simon_records records;
    simon_sensing sensing;
    simon_menu menu;
    simon_replays replays;
    simon_steps steps;
    simon_code code;
    simon_patience patience;
    simon_arming arming;
    simon_lock lock;
    simon_check check;
    simon_console console;
    simon_output output; // the latest

    simon_timer console_wait;
    uint8_t high;     // the buttons whose pins are
    uint8_t pull_ups; // and those whose pull-ups are on
    uint8_t shorted;  // the LEDs to report at the next step

    uint64_t now; // ms since power-on
    uint64_t updated_at;
    uint8_t contacts;
    unsigned events; // gathered until a test clears them, but for each game's beginning
    uint8_t level;   // of the latest round cleared or game lost
    const char *typed;
    size_t typed_left;
    size_t printed_size;
    char printed[4096]; // gathered until rig_forget_printed
};

extern struct rig rig;

// What the next rig_power_on finds. They stay until a test changes them.
extern struct surroundings {
    enum breadboard breadboard;
    uint8_t held; // buttons
    uint8_t noise;
    bool spare_pulled_down;
    bool arm_switch_open;
    simon_puzzle puzzle;
} rig_surroundings;

// The d5 wiring.
simon_config rig_config(simon_settings defaults);

// Starts afresh, but for the EEPROM, and runs until the first game begins. With `serial` it has the
// console and the wiring check; without, it has no serial wake-ups.
void rig_power_on(simon_config config, bool serial);

// The first half of that: all is attached, and nothing has stepped.
void rig_attach(simon_config config, bool serial);

bool rig_lock_is_open(void);
uint8_t rig_record(void);

void rig_update(void);
void rig_set_contacts(unsigned contacts);

// The bytes arrive one a millisecond as the rig runs, and must last until then.
void rig_send(const char *bytes, size_t size);
void rig_forget_printed(void);

// Runs to the next thing that happens, but not past `end`.
void rig_step(uint64_t end);
void rig_run(uint64_t ms);

// Runs until nothing is being typed, answered, printed or saved.
void rig_settle(void);

#endif
