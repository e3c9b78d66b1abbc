// Between games.
#include "simon/toy/idle.h"
#include "simon/toy/signals.h"

enum { LIT_MS = 30000 };

static void count_on(const simon_idle *idle, simon_signaller *signaller, bool after_tens)
{
    uint8_t tens = 0;
    uint8_t units = idle->number;
    for (; units >= 10; units = (uint8_t)(units - 10)) {
        tens++; // the chip cannot divide
    }
    if (units > 0 && (after_tens || tens == 0)) {
        simon_signal_units(signaller, units, after_tens);
    } else if (tens > 0) {
        simon_signal_tens(signaller, tens);
    } else {
        simon_signal_invitation(signaller);
    }
}

void simon_idle_count(simon_idle *idle, simon_signaller *signaller, uint8_t number)
{
    idle->number = number;
    idle->until_dark = LIT_MS;
    count_on(idle, signaller, false);
}

void simon_idle_update(simon_idle *idle, simon_signaller *signaller, uint16_t elapsed)
{
    if (simon_timer_run(&idle->until_dark, elapsed)) {
        simon_signaller_stop(signaller);
    } else if (signaller->just_ended) {
        count_on(idle, signaller, signaller->name == SIMON_SIGNAL_TENS);
    }
}
