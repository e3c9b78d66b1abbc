// Stepping through a signal's flashes.
#include "simon/toy/signaller.h"

static simon_timer ms_of(uint8_t ticks)
{
    return (simon_timer)(ticks * SIMON_TICK_MS);
}

static void flash(simon_signaller *signaller)
{
    simon_voice voice = signaller->signal.voice;
    if (voice == SIMON_VOICE_SCALE) {
        signaller->colour = signaller->begun;
    } else if (voice == SIMON_VOICE_SEQUENCE) {
        signaller->colour = simon_sequence_step(signaller->sequence, signaller->begun);
    }
    signaller->begun++;
    signaller->timer = ms_of(signaller->signal.on);
    signaller->lit =
        signaller->leds != SIMON_OWN_LED ? signaller->leds : simon_bit(signaller->colour);
    if (voice == SIMON_VOICE_FAILURE) {
        signaller->hz = SIMON_STYLE_WORD(signaller, failure_hz);
    } else if (voice != SIMON_VOICE_SILENT) {
        signaller->hz = SIMON_STYLE_WORD(signaller, hz[signaller->colour]);
    }
    if (voice == SIMON_VOICE_SEQUENCE || voice == SIMON_VOICE_PRESS) {
        signaller->sound_timer = ms_of(SIMON_STYLE(signaller, sound));
    }
}

static void flash_after(simon_signaller *signaller, uint8_t gap)
{
    simon_signaller_stop(signaller);
    signaller->playing = true;
    signaller->timer = ms_of(gap);
    if (gap == 0) {
        flash(signaller);
    }
}

void simon_signaller_start(simon_signaller *signaller)
{
    signaller->begun = 0;
    signaller->lingers = false;
    flash_after(signaller, signaller->signal.lead);
}

void simon_signaller_stop(simon_signaller *signaller)
{
    signaller->playing = false;
    signaller->lit = 0;
    signaller->timer = SIMON_STOPPED;
    signaller->sound_timer = SIMON_STOPPED;
    signaller->hz = SIMON_SILENCE;
}

void simon_signaller_update(simon_signaller *signaller, uint16_t elapsed, uint8_t buttons_down)
{
    signaller->just_ended = false;
    if (simon_timer_run(&signaller->sound_timer, elapsed)) {
        signaller->hz = SIMON_SILENCE;
    }
    simon_timer_run(&signaller->timer, elapsed);
    if (!signaller->playing || signaller->timer != SIMON_STOPPED) {
        return;
    }
    if (signaller->signal.voice == SIMON_VOICE_PRESS && (signaller->lit & buttons_down)) {
        return; // it is held
    }
    if (simon_signaller_on_last_flash(signaller)) {
        simon_signaller_stop(signaller);
        signaller->playing = signaller->lingers;
        signaller->just_ended = !signaller->lingers;
    } else if (signaller->lit == 0) {
        flash(signaller);
    } else {
        flash_after(signaller, signaller->signal.off);
    }
}

void simon_signaller_hold(simon_signaller *signaller, uint8_t leds, uint16_t hz)
{
    simon_signaller_stop(signaller);
    signaller->signal.voice = SIMON_VOICE_STEADY;
    signaller->lit = leds;
    signaller->hz = hz;
}

simon_sound simon_signaller_sound(const simon_signaller *signaller, simon_sound_name setting)
{
    bool steady = signaller->signal.voice == SIMON_VOICE_STEADY;
    return simon_sound_of(signaller->hz, steady ? SIMON_SOUND_ON : setting);
}
