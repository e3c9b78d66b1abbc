// Debouncing, and giving up on a stuck button.
#include "simon/toy/debounce.h"

simon_timer simon_debounce_update(simon_buttons *buttons, uint16_t elapsed, uint8_t contacts)
{
    uint8_t down = buttons->down;
    simon_timer wait = SIMON_STOPPED;
    simon_timer *timer = buttons->timers;
    uint8_t differing = contacts ^ buttons->closed;
    uint8_t busy = differing | buttons->settling | down; // few are, and a press's light is waiting
    for (uint8_t bit = 1; busy != 0; bit = (uint8_t)(bit << 1), busy >>= 1, timer++) {
        if (!(busy & 1)) {
            continue;
        }
        if (simon_timer_run(timer, elapsed)) {
            if (buttons->settling & bit) {
                buttons->settling ^= bit;
                if (down & bit) {
                    *timer = SIMON_STUCK_MS - SIMON_SETTLE_MS;
                }
            } else {
                down ^= bit; // stuck
            }
        }
        if ((differing & bit) && !(buttons->settling & bit)) {
            buttons->closed ^= bit;
            buttons->settling |= bit;
            *timer = SIMON_SETTLE_MS;
            down = (down | bit) & buttons->closed;
        }
        wait = simon_timer_sooner(wait, *timer);
    }
    buttons->pressed = down & (uint8_t)~buttons->down;
    buttons->released = buttons->down & (uint8_t)~down;
    buttons->down = down;
    return wait;
}
