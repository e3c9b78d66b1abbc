// Watching the spare pins, a port at a time.
#include "spare_pins.h"
#include "image.h"
#include "pin.h"
#include "simon/parts/console/warnings.h"
#include <util/delay.h>

static uint8_t in_use[PORTS]; // charged or watched

static void set_pull_ups(bool on)
{
    for (uint8_t port = 0; port < PORTS; port++) {
        port_pull_up(port, in_use[port], on);
    }
}

static void choose(bool all)
{
    in_use[PORT_B] = all ? 0x1F : 0x10; // D8 to D12, or D12
    in_use[PORT_C] = all ? 0x3F : 0;    // A0 to A5
    in_use[PORT_D] = all ? 0xFC : 0;    // D2 to D7
    for (uint8_t part = 0; part < SIMON_PARTS; part++) {
        uint8_t taken = simon_pin_of_part(&config.pins, part);
        in_use[pin_port(taken)] &= (uint8_t)~pin_bit(taken);
    }
}

// Those with no pull-down are left pulled up, so that no pin floats while watched. A pin at rest
// then reads as its pull-up is set.
static bool sense_pull_downs(void)
{
    bool pulled_down = false;
    set_pull_ups(false);
    _delay_us(SIMON_SENSE_US);
    for (uint8_t port = 0; port < PORTS; port++) {
        uint8_t high = port_high(port) & in_use[port];
        port_pull_up(port, high, true);
        pulled_down |= high != in_use[port];
    }
    return pulled_down;
}

static uint8_t find_stray(void)
{
    for (uint8_t number = PIN_D2; number < PINS; number++) {
        uint8_t port = pin_port(number);
        if ((port_high(port) ^ port_pulled_up(port)) & in_use[port] & pin_bit(number)) {
            return number;
        }
    }
    return SIMON_NO_PIN;
}

static void release(void)
{
    if ((in_use[PORT_B] | in_use[PORT_C] | in_use[PORT_D]) != 0) {
        set_pull_ups(false);
        in_use[PORT_B] = in_use[PORT_C] = in_use[PORT_D] = 0;
    }
}

void spare_pins_follow(const simon_toy *toy, simon_check *check, simon_console *console)
{
    bool checking = toy->activity == SIMON_IN_CHECK;
    if (!checking && toy->activity != SIMON_HELD_BACK) {
        release();
    } else if (checking && check->phase != SIMON_CHECK_SENSING) {
        check->stray_now = find_stray();
    } else if (check->circuit->phase == SIMON_CIRCUIT_CHARGING) {
        choose(checking);
        set_pull_ups(true);
    } else if (check->circuit->phase == SIMON_CIRCUIT_READING) {
        console->warning_of_port =
            sense_pull_downs() ? simon_warning_if_d12_is_low(&config.pins) : NULL;
    }
}
