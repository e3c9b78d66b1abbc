// The bare-metal port: wake, tell the core the time and the pins, carry out what it says, sleep.
#include "block.h"
#include "buttons.h"
#include "buzzer.h"
#include "clock.h"
#include "eeprom.h"
#include "image.h"
#include "leds.h"
#include "noise.h"
#include "power.h"
#include "prop.h"
#include "simon/parts/console/adviser.h"
#include "simon/parts/console/changes.h"
#include "simon/parts/menu.h"
#include "simon/parts/records.h"
#include "simon/parts/replays.h"
#include "simon/parts/sensing/sensing.h"
#include "spare_pins.h"
#include "uart.h"
#include "wake.h"
#include <avr/interrupt.h>

enum { HAS_SERIAL = !OPTION_BATTERY };

static simon_toy toy;
static simon_store store;
static simon_records records;
static simon_sensing sensing;
static simon_menu menu;
static simon_replays replays;
static simon_check check;
static simon_console console;

// The battery image's options are constants, so it links only the parts that they ask for.
static void attach_parts(void)
{
    simon_records_attach(&records, &toy, &store);
    if (!config.locked) {
        toy.settings = store.data.settings;
        simon_records_take_requests(&records, true);
        simon_menu_attach(&menu, &toy, &config);
        simon_replays_attach(&replays, &toy);
    }
    prop_attach(&toy);
    simon_sensing_attach(&sensing, &toy, &config);
    sensing.circuit.on_long_wires = image_is_prop(); // with only a code, for the first sensing too
    prop_attach_memory(&toy, &store);
    if (HAS_SERIAL) {
        simon_check_attach(&check, &toy, &sensing.circuit);
        prop_attach_master(&toy, &console);
        simon_adviser_attach(&console);
        simon_changes_attach(&console.commands);
        simon_console_attach(&console, &(simon_view){&toy, &config, &store, &config.defaults,
                                                     &sensing.circuit, &check});
    }
}

// Prints why, and does nothing more until reset.
static void refuse_to_start(void)
{
    for (;;) {
        uart_send(&console);
        power_sleep(true);
    }
}

static void start(void)
{
    if (HAS_SERIAL) {
        uart_init();
        if (!block_load(&console.printer)) {
            refuse_to_start();
        }
    }
    prop_show();
    eeprom_load(&store);
    simon_store_open(&store, &config.defaults);
    toy.settings = config.defaults;
    simon_init(&toy, config.pins.colours);
    simon_stir(&toy, noise_read() * 256U); // where it cannot cancel the store's count
    attach_parts();
    power_init();
    clock_init();
    buttons_init();
    sei();
}

static void step(simon_output *output)
{
    if (HAS_SERIAL) {
        uart_receive(&console);
        console.pin_changing = buttons_confirming() && !image_is_prop(); // hum may never end
    }
    prop_read();
    uint16_t elapsed = clock_elapsed();
    simon_step(&toy, elapsed, simon_sensing_read(&sensing, &toy, elapsed, buttons_high()), output);
}

static void show(const simon_output *output)
{
    bool dark_driven = HAS_SERIAL && simon_check_is_in(&check, &toy, SIMON_CHECK_DRIVING_DARK);
    uint8_t shorted = leds_show(output->lit, dark_driven);
    buzzer_play(output->sound);
    prop_show();
    if (sensing.circuit.phase == SIMON_CIRCUIT_READING) {
        sensing.circuit.sensed_high = buttons_sense();
        wake();
    }
    // Asleep, a pull-up would waste a battery.
    buttons_pull_up(simon_circuit_pull_ups(&sensing.circuit, output->wait == SIMON_STOPPED));
    if (HAS_SERIAL) {
        check.shorted_now = shorted;
        console.shorted |= shorted;
        spare_pins_follow(&toy, &check, &console);
        uart_send(&console);
    }
}

int main(void)
{
    start();
    for (;;) {
        simon_output output;
        step(&output);
        show(&output);
        simon_timer wait = eeprom_service(&store) || prop_save() ? SIMON_AT_ONCE : output.wait;
        clock_alarm(wait);
        power_sleep(wait == SIMON_STOPPED);
    }
}
