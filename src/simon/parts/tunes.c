// Playing a tune a note at a time, and following the signals.
#include "simon/parts/tunes.h"
#include "simon/toy/signals.h"

enum { PARTING_MS = 20 };

void simon_tunes_play(simon_tunes *tunes, simon_tune tune)
{
    simon_rtttl_open(&tunes->reader, tune);
    tunes->playing = true;
    tunes->is_signals = false;
    tunes->hz = SIMON_SILENCE;
    tunes->until_next = SIMON_STOPPED;
}

static simon_tune_signal signal_of(const simon_signaller *signaller)
{
    if (!signaller->playing) {
        return SIMON_TUNE_OF_NO_SIGNAL;
    }
    switch (signaller->name) {
    case SIMON_SIGNAL_GREETING:
        return SIMON_TUNE_OF_GREETING;
    case SIMON_SIGNAL_WRONG_PRESS:
    case SIMON_SIGNAL_TIME_OUT:
        return SIMON_TUNE_OF_FAILURE;
    case SIMON_SIGNAL_WIN_OPENING:
    case SIMON_SIGNAL_WIN_REST:
        return SIMON_TUNE_OF_WIN;
    default:
        return SIMON_TUNE_OF_NO_SIGNAL;
    }
}

static bool has_tune(const simon_tunes *tunes, simon_tune_signal signal)
{
    return signal != SIMON_TUNE_OF_NO_SIGNAL && tunes->of_signals[signal].text;
}

// A signal's tune begins with its first flash, and again if the signal does. At a game's end it
// waits a step, in which the port may call a sketch that takes its time.
static void follow_signals(simon_tunes *tunes, const simon_toy *toy)
{
    const simon_signaller *signaller = &toy->signaller;
    simon_tune_signal signal = signal_of(signaller);
    if (signal == tunes->signal &&
        (signaller->begun > 0 || signaller->name == SIMON_SIGNAL_WIN_REST)) {
        return;
    }
    tunes->signal = SIMON_TUNE_OF_NO_SIGNAL;
    tunes->playing &= !tunes->is_signals;
    if (has_tune(tunes, signal) && signaller->begun > 0 &&
        !simon_events_have(&toy->events, SIMON_EVENT_GAME_OVER)) {
        simon_tunes_play(tunes, tunes->of_signals[signal]);
        tunes->signal = signal;
        tunes->is_signals = true;
    }
}

static void next_note(simon_tunes *tunes)
{
    simon_note note;
    tunes->playing = simon_rtttl_next(&tunes->reader, &note);
    if (tunes->playing) {
        uint16_t parting = note.ms / 4 < PARTING_MS ? note.ms / 4 : PARTING_MS;
        tunes->parting = note.hz == tunes->hz ? parting : SIMON_STOPPED;
        tunes->hz = note.hz;
        tunes->until_next = note.ms;
    }
}

static simon_timer step(simon_part *part, simon_toy *toy)
{
    simon_tunes *tunes = (simon_tunes *)part;
    simon_signaller *signaller = &toy->signaller;
    follow_signals(tunes, toy);
    simon_timer_run(&tunes->parting, toy->elapsed);
    simon_timer_run(&tunes->until_next, toy->elapsed);
    if (tunes->playing && tunes->until_next == SIMON_STOPPED) {
        next_note(tunes);
    }
    bool lingered = signaller->lingers;
    simon_signaller_linger(signaller, tunes->playing && tunes->is_signals &&
                                          signaller->name != SIMON_SIGNAL_WIN_OPENING);
    if (!tunes->playing) {
        return lingered || toy->events.happened != 0 ? SIMON_AT_ONCE : SIMON_STOPPED;
    }
    return simon_timer_sooner(tunes->until_next, tunes->parting);
}

// With a tune for it, any style greets.
static void serve(simon_part *part, simon_toy *toy, simon_request *request)
{
    simon_tunes *tunes = (simon_tunes *)part;
    if (request->action == SIMON_DO_START && toy->rests == 0 &&
        has_tune(tunes, SIMON_TUNE_OF_GREETING)) {
        simon_signal_greeting(&toy->signaller);
    }
}

void simon_tunes_sound(const simon_tunes *tunes, const simon_toy *toy, simon_sound *sound)
{
    bool sounds = tunes->playing && tunes->parting == SIMON_STOPPED;
    if (tunes->playing || has_tune(tunes, signal_of(&toy->signaller))) {
        *sound = simon_sound_of(sounds ? tunes->hz : SIMON_SILENCE, toy->settings.sound);
    }
}

void simon_tunes_attach(simon_tunes *tunes, simon_toy *toy)
{
    tunes->signal = SIMON_TUNE_OF_NO_SIGNAL;
    simon_attach_last(toy, &tunes->part, step, serve);
}
