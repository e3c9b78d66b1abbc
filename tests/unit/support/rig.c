// The host's port.
#include "rig.h"
#include "simon/parts/console/warnings.h"
#include <assert.h>

enum { EEPROM_WRITE_MS = 4, NONE = SIMON_NO_PIN };

struct rig rig;
struct surroundings rig_surroundings;

simon_config rig_config(simon_settings defaults)
{
    return (simon_config){.defaults = defaults,
                          .pins = {4,
                                   {5, 6, 7, 8, NONE, NONE, NONE, NONE},
                                   {9, 10, 11, 12, NONE, NONE, NONE, NONE},
                                   4,
                                   NONE,
                                   NONE,
                                   NONE},
                          .pin_a0 = 14,
                          .usual_rail = SIMON_TO_5V};
}

// As firmware/main.c does.
static void attach_parts(simon_toy *toy, const simon_config *config, const simon_puzzle *puzzle)
{
    simon_records_attach(&rig.records, toy, &rig.store);
    if (!config->locked) {
        toy->settings = rig.store.data.settings;
        simon_records_take_requests(&rig.records, true);
        simon_menu_attach(&rig.menu, toy, config);
        simon_replays_attach(&rig.replays, toy);
    }
    simon_code_attach(&rig.code, toy, puzzle);
    simon_steps_attach(&rig.steps, toy, puzzle);
    if (config->locked || simon_config_has_win_pin(config)) {
        simon_patience_attach(&rig.patience, toy);
    }
    if (simon_config_has_arm_pin(config)) {
        simon_arming_attach(&rig.arming, toy);
    }
    if (simon_config_has_win_pin(config)) {
        simon_lock_attach(&rig.lock, toy, config->win_ms);
    }
    simon_sensing_attach(&rig.sensing, toy, config);
    if (rig.has_serial) {
        simon_check_attach(&rig.check, toy, &rig.sensing.circuit);
        simon_adviser_attach(&rig.console);
        simon_changes_attach(&rig.console.commands);
        simon_console_attach(&rig.console, &(simon_view){toy, config, &rig.store, &config->defaults,
                                                         &rig.sensing.circuit, &rig.check});
    }
}

static simon_part_step *step_of_console;

static simon_timer note_console_wait(simon_part *part, simon_toy *toy)
{
    return rig.console_wait = step_of_console(part, toy);
}

void rig_attach(simon_config config, bool serial)
{
    rig = (struct rig){.config = config,
                       .has_serial = serial,
                       .store = eeprom_load(&config.defaults),
                       .toy.settings = config.defaults,
                       .arming.pin_high = rig_surroundings.arm_switch_open,
                       .console.warning_of_port = rig_surroundings.spare_pulled_down
                                                      ? simon_warning_if_d12_is_low(&config.pins)
                                                      : NULL,
                       .contacts = rig_surroundings.held};
    simon_init(&rig.toy, config.pins.colours);
    simon_stir(&rig.toy, (uint16_t)(rig_surroundings.noise * 256U));
    attach_parts(&rig.toy, &rig.config, &rig_surroundings.puzzle);
    if (serial) {
        step_of_console = rig.console.part.step;
        rig.console.part.step = note_console_wait;
    }
}

bool rig_lock_is_open(void)
{
    return rig.lock.state == SIMON_LOCK_OPEN;
}

uint8_t rig_record(void)
{
    return simon_store_record(&rig.store, &rig.toy.settings);
}

void rig_power_on(simon_config config, bool serial)
{
    rig_attach(config, serial);
    for (rig_update(); !(rig.events & SIMON_EVENT_STARTED); rig_run(1)) {
        assert(rig.now < 100);
    }
    rig.events = 0;
}

static uint8_t high_with(uint8_t pull_ups)
{
    return pins_high(rig_surroundings.breadboard, rig.high, rig.contacts, pull_ups) &
           simon_all_of(rig.config.pins.colours);
}

static void send_byte(void)
{
    uint8_t byte;
    if (simon_console_take_byte(&rig.console, &byte)) {
        assert(rig.printed_size + 1 < sizeof rig.printed);
        rig.printed[rig.printed_size++] = (char)byte;
        rig.printed[rig.printed_size] = '\0';
    }
}

static void step_once(uint16_t elapsed)
{
    rig.high = high_with(rig.pull_ups);
    rig.check.shorted_now = rig.shorted;
    rig.console.shorted |= rig.shorted;
    rig.shorted = 0;
    uint8_t held = simon_sensing_read(&rig.sensing, &rig.toy, elapsed, rig.high);
    simon_step(&rig.toy, elapsed, held, &rig.output);
    rig.output.lit &= simon_all_of(rig.config.pins.colours);
    simon_circuit *circuit = &rig.sensing.circuit;
    if (circuit->phase == SIMON_CIRCUIT_READING) {
        circuit->sensed_high = rig.high = high_with(0);
    }
    rig.pull_ups = simon_circuit_pull_ups(circuit, rig.output.wait == SIMON_STOPPED);
    rig.events |= rig.toy.events.happened & ~(unsigned)SIMON_EVENT_GAME_BEGUN;
    if (rig.toy.events.happened & (SIMON_EVENT_CLEARED | SIMON_EVENT_GAME_OVER)) {
        rig.level = rig.toy.events.level;
    }
    if (rig.has_serial && elapsed > 0) {
        send_byte();
    }
    if (rig.after_update) {
        rig.after_update();
    }
}

void rig_update(void)
{
    uint64_t passed = rig.now - rig.updated_at;
    rig.updated_at = rig.now;
    if (passed > 0 && rig.typed_left > 0) {
        rig.typed_left--;
        simon_console_receive(&rig.console, (uint8_t)*rig.typed++);
    }
    step_once(passed < UINT16_MAX ? (uint16_t)passed : UINT16_MAX);
    while (rig.sensing.circuit.phase == SIMON_CIRCUIT_READING ||
           rig.high != high_with(rig.pull_ups)) {
        step_once(0);
    }
}

void rig_set_contacts(unsigned contacts)
{
    rig.contacts = (uint8_t)contacts;
    rig_update();
}

void rig_send(const char *bytes, size_t size)
{
    assert(rig.has_serial && rig.typed_left == 0);
    rig.typed = bytes;
    rig.typed_left = size;
}

void rig_forget_printed(void)
{
    rig.printed_size = 0;
    rig.printed[0] = '\0';
}

static bool line_busy(void)
{
    return rig.typed_left > 0 || simon_printer_busy(&rig.console.printer);
}

void rig_step(uint64_t end)
{
    uint64_t due = rig.output.wait ? rig.updated_at + rig.output.wait : UINT64_MAX;
    if (line_busy()) {
        due = rig.now + 1;
    }
    if (simon_store_busy(&rig.store)) {
        end = rig.now + 1;
    }
    rig.now = due < end ? due : end;
    if (rig.now % EEPROM_WRITE_MS == 0) {
        eeprom_write_next(&rig.store);
    }
    if (rig.now == due) {
        rig_update();
    }
}

void rig_run(uint64_t ms)
{
    uint64_t end = rig.now + ms;
    while (rig.now < end) {
        rig_step(end);
    }
}

// It asks to step again at once for as long as it may have more to say.
static bool console_has_more(void)
{
    return rig.has_serial && rig.console_wait == SIMON_AT_ONCE;
}

void rig_settle(void)
{
    while (line_busy() || simon_store_busy(&rig.store) || console_has_more()) {
        rig_run(1);
    }
}
