// The arming line, which may be metres of wire to a switch or a relay. Unlike a button's, its
// first edge counts for nothing: a new level is believed once it has outlasted the old one.
#ifndef SIMON_ARMING_H
#define SIMON_ARMING_H

#include "simon/base/enums.h"
#include "simon/base/timer.h"

enum { SIMON_ARMING_MS = 50 };

typedef enum SIMON_SMALL { SIMON_LINE_UNREAD, SIMON_LINE_OPEN, SIMON_LINE_CLOSED } simon_line;

// Starts as all zeros.
typedef struct {
    simon_line believed;
    simon_line latest;
    uint8_t lead_ms; // by which the other level is ahead
} simon_arming;

// True if `believed` has changed, which it also does once after power-on.
bool simon_arming_update(simon_arming *arming, simon_line line, uint16_t elapsed);

simon_timer simon_arming_wait(const simon_arming *arming);

#endif
