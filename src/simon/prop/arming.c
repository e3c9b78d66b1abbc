// Waiting for the arming line to hold still.
#include "simon/prop/arming.h"

bool simon_arming_update(simon_arming *arming, simon_line line, uint16_t elapsed)
{
    if (line != arming->latest) {
        arming->latest = line;
        arming->until_believed = line == arming->believed ? SIMON_STOPPED : SIMON_ARMING_STILL_MS;
        return false;
    }
    if (!simon_timer_run(&arming->until_believed, elapsed)) {
        return false;
    }
    arming->believed = line;
    return true;
}
