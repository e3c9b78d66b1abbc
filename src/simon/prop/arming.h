// The arming line, which may be metres of wire to a switch or a relay. Unlike a button's, its
// first edge counts for nothing: a level is believed once it has lasted.
#ifndef SIMON_ARMING_H
#define SIMON_ARMING_H

#include "simon/base/timer.h"

enum { SIMON_ARMING_STILL_MS = 50 };

typedef enum { SIMON_LINE_UNREAD, SIMON_LINE_OPEN, SIMON_LINE_CLOSED } simon_line;

// Starts as all zeros.
typedef struct {
    simon_line believed;
    simon_line latest;
    simon_timer until_believed;
} simon_arming;

// True if `believed` has changed, which it also does once after power-on.
bool simon_arming_update(simon_arming *arming, simon_line line, uint16_t elapsed);

#endif
