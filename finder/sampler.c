// Charge, read, drain.
#include "sampler.h"

bool sampler_update(finder_sampler *sampler, uint16_t elapsed, pin_set pins)
{
    sampler->sense = false;
    if (pins == 0) {
        *sampler = (finder_sampler){0};
        return false;
    }
    bool was_running = sampler->timer != SIMON_STOPPED;
    if (was_running && !simon_timer_run(&sampler->timer, elapsed)) {
        return false;
    }
    if (sampler->pulled_up != 0) {
        *sampler = (finder_sampler){.timer = SAMPLER_DRAIN_MS, .sense = true};
        return false;
    }
    *sampler = (finder_sampler){.timer = SAMPLER_CHARGE_MS, .pulled_up = pins};
    return was_running;
}
