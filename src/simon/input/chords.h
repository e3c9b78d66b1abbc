// Two buttons held together for a long time.
#ifndef SIMON_CHORDS_H
#define SIMON_CHORDS_H

#include "simon/input/debounce.h"

typedef enum SIMON_SMALL {
    SIMON_CHORD_NONE,
    SIMON_CHORD_MENU,  // the first button and the last
    SIMON_CHORD_CLEAR, // SIMON_CLEAR_BUTTONS
} simon_chord;

enum { SIMON_CLEAR_BUTTONS = 1 << 1 | 1 << 2 };

// The chord that has just been held for long enough. `timer` is this function's own.
simon_chord simon_chords_update(simon_timer *timer, const simon_buttons *buttons, uint8_t colours,
                                uint16_t elapsed);

#endif
