// Weighing the arming line's levels. Time on each side is counted, so that hum on a long wire can
// neither fake a change nor hold one off.
#include "simon/prop/arming.h"

simon_timer simon_arming_wait(const simon_arming *arming)
{
    return arming->latest == arming->believed ? arming->lead_ms
                                              : (simon_timer)(SIMON_ARMING_MS - arming->lead_ms);
}

bool simon_arming_update(simon_arming *arming, simon_line line, uint16_t elapsed)
{
    bool contrary = arming->latest != arming->believed;
    bool decided = elapsed >= simon_arming_wait(arming);
    if (decided) {
        arming->believed = arming->latest;
        arming->lead_ms = 0;
    } else {
        arming->lead_ms =
            (uint8_t)(contrary ? arming->lead_ms + elapsed : arming->lead_ms - elapsed);
    }
    arming->latest = line;
    return contrary && decided;
}
