// From a pattern to the pins' drives.
#include "show.h"
#include "simon/base/rom.h"

enum { MOMENT_MS = 2 }; // for a gate to charge

// On, then off.
static const simon_timer beats[][2] SIMON_ROM = {
    [SHOW_STEADY] = {SIMON_STOPPED, SIMON_STOPPED}, [SHOW_BLINK] = {SHOW_BLINK_MS, SHOW_BLINK_MS},
    [SHOW_TONE] = {SHOW_SOUND_MS, SHOW_REST_MS},    [SHOW_BEEP] = {SHOW_SOUND_MS, SHOW_REST_MS},
    [SHOW_RELEASE] = {MOMENT_MS, SIMON_STOPPED},
};

void shower_start(finder_shower *shower, finder_show show, finder_backdrop backdrop)
{
    pin_set dark = 0;
    if (backdrop.dark_is_high == shower->backdrop.dark_is_high) {
        dark = shower->backdrop.pins & ~(shower->show.high | shower->show.low);
    }
    if (shower->beat == SHOW_DARKENING) {
        dark &= ~shower->darkening;
    }
    *shower = (finder_shower){show, backdrop, backdrop.pins & ~dark, SHOW_DARKENING, MOMENT_MS};
}

void shower_run(finder_shower *shower, uint16_t elapsed)
{
    if (simon_timer_run(&shower->timer, elapsed)) {
        bool off = shower->beat == SHOW_ON;
        shower->beat = off ? SHOW_OFF : SHOW_ON;
        simon_rom_copy(&shower->timer, &beats[shower->show.pattern][off], sizeof shower->timer);
    }
}

finder_drive shower_drive(const finder_shower *shower)
{
    const finder_show *show = &shower->show;
    finder_drive drive = {0};
    pin_set dark = shower->backdrop.held;
    if (shower->beat == SHOW_DARKENING) {
        dark |= shower->darkening;
    } else if (shower->beat == SHOW_ON) {
        drive.high = show->high;
        drive.low = show->low;
        drive.swinging = show->pattern == SHOW_TONE ? show->high | show->low : 0;
    } else if (show->pattern == SHOW_BLINK) {
        drive.high = show->low;
        drive.low = show->high;
    }
    dark &= ~(drive.high | drive.low);
    if (shower->backdrop.dark_is_high) {
        drive.high |= dark;
    } else {
        drive.low |= dark;
    }
    return drive;
}
