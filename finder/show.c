// From a pattern to the pins' drives.
#include "show.h"
#include "simon/base/rom.h"

enum { MOMENT_MS = 2 }; // for a gate to charge

// On, then off.
static const simon_timer beats[][2] SIMON_ROM = {
    [SHOW_STEADY] = {SIMON_STOPPED, SIMON_STOPPED},
    [SHOW_BLINK] = {SHOW_BLINK_MS, SHOW_BLINK_MS},
    [SHOW_BURSTS] = {SHOW_SOUND_MS, SHOW_REST_MS},
    [SHOW_RELEASE] = {MOMENT_MS, SIMON_STOPPED},
};

// The pins that were darkened for the present show or an earlier one, and left alone since.
static pin_set still_dark(const finder_shower *shower)
{
    pin_set shown = shower->show.on.high | shower->show.on.low;
    pin_set unfinished = shower->beat == SHOW_DARKENING ? shower->darkening : 0;
    return shower->backdrop.pins & ~shown & ~unfinished;
}

void shower_start(finder_shower *shower, finder_show show, finder_backdrop backdrop)
{
    pin_set darkening = backdrop.pins;
    if (backdrop.dark_is_high == shower->backdrop.dark_is_high) {
        darkening &= ~still_dark(shower);
    }
    *shower = (finder_shower){show, backdrop, darkening, SHOW_DARKENING, MOMENT_MS};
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
        drive = show->on;
    } else if (show->pattern == SHOW_BLINK) {
        drive.high = show->on.low;
        drive.low = show->on.high;
    }
    dark &= ~(drive.high | drive.low);
    if (shower->backdrop.dark_is_high) {
        drive.high |= dark;
    } else {
        drive.low |= dark;
    }
    return drive;
}
