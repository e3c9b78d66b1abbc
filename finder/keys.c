// From samples to answers.
#include "keys.h"

enum { DEAF_MS = 600 };

// Two samples in a row outlast both a spike and a bounce.
void keys_sample(finder_keys *keys, const simon_config *found, pin_set high)
{
    pin_set closed_pins = found->usual_rail == SIMON_TO_GND ? ~high : high;
    uint8_t closed = 0;
    for (uint8_t colour = 0; colour < SIMON_USUAL_COLOURS; colour++) {
        if (closed_pins & pin_set_of(found->pins.buttons[colour])) {
            closed |= simon_bit(colour);
        }
    }
    uint8_t down = (closed & keys->closed) | (keys->down & (closed | keys->closed));
    if (keys->deaf == SIMON_STOPPED) {
        keys->pressed |= down & (uint8_t)~keys->down;
    }
    keys->awaited &= down;
    keys->down = down;
    keys->closed = closed;
}

void keys_deafen(finder_keys *keys)
{
    keys->pressed = 0;
    keys->awaited = keys->down;
    keys->deaf = DEAF_MS;
}

void keys_run(finder_keys *keys, uint16_t elapsed, bool printing)
{
    if (!printing && keys->awaited == 0) {
        simon_timer_run(&keys->deaf, elapsed);
    }
}

void keys_stop_waiting(finder_keys *keys)
{
    keys->awaited = 0;
}
