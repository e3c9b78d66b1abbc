// The finder's port: wake, tell the dialogue the time and the pins, carry out what it says, sleep.
#include "../../finder/finder.h"
#include "../clock.h"
#include "../power.h"
#include "../uart.h"
#include "probe.h"
#include <avr/interrupt.h>

static pin_finder finder;
static simon_console console; // for its printer alone: answers come from the buttons

int main(void)
{
    finder_readings readings = {0};
    probe_init();
    uart_init();
    power_init();
    clock_init();
    finder_init(&finder, &console.printer);
    sei();
    for (;;) {
        readings.let_go = probe_let_go();
        finder_output output;
        finder_step(&finder, clock_elapsed(), &readings, &output);

        if (output.sense) {
            readings.high = probe_sense();
        }
        probe_pull_up(output.pulled_up);
        probe_drive(&output.drive);
        uart_send(&console);
        clock_alarm(output.wait);
        power_sleep(false);
    }
}
