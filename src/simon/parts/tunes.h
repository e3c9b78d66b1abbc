// Tunes: one on request, and one in place of the sound of each of three signals. Such a signal
// lasts until its tune is over.
#ifndef SIMON_TUNES_H
#define SIMON_TUNES_H

#include "simon/text/rtttl.h"
#include "simon/toy/toy.h"

typedef enum SIMON_SMALL {
    SIMON_TUNE_OF_GREETING,
    SIMON_TUNE_OF_FAILURE,
    SIMON_TUNE_OF_WIN,
    SIMON_TUNE_OF_NO_SIGNAL,
} simon_tune_signal;

typedef struct {
    simon_part part;
    simon_tune of_signals[SIMON_TUNE_OF_NO_SIGNAL]; // the port sets these; none may have a fault
    simon_tune_signal signal;                       // whose tune has begun
    bool playing;
    bool is_signals; // the tune that is playing, which so ends if its signal is abandoned
    simon_rtttl reader;
    uint16_t hz;
    simon_timer until_next; // stopped before the first note
    simon_timer parting;    // a silence that tells a note from the same one before it
} simon_tunes;

void simon_tunes_attach(simon_tunes *tunes, simon_toy *toy);

// It begins with the next step, in place of any other tune. It must have no fault.
void simon_tunes_play(simon_tunes *tunes, simon_tune tune);

static inline void simon_tunes_stop(simon_tunes *tunes)
{
    tunes->playing = false;
}

// For the port, after each step: puts any tune's sound in place of the toy's.
void simon_tunes_sound(const simon_tunes *tunes, const simon_toy *toy, simon_sound *sound);

#endif
