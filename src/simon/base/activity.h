// What the lights and the buttons are being used for.
#ifndef SIMON_ACTIVITY_H
#define SIMON_ACTIVITY_H

#include "simon/base/enums.h"

typedef enum SIMON_SMALL {
    SIMON_STARTING,
    SIMON_HELD_BACK, // from starting, by a part that asks for it when it is ready
    SIMON_IN_GAME,
    SIMON_IN_IDLE,
    SIMON_RESTING,
    // A part that has taken over gives one of these.
    SIMON_IN_REPLAY,
    SIMON_IN_MENU,
    SIMON_IN_CHECK,
    SIMON_AWAITING_CODE,
    SIMON_IN_CODE,
    SIMON_IN_VERDICT,
} simon_activity;

// Why the toy goes dark and deaf in place of its next game or idle. They make a set, and the
// console tells of the last in it.
typedef enum SIMON_SMALL {
    SIMON_REST_WAITING = 1 << 0, // after too many wrong codes
    SIMON_REST_SOLVED = 1 << 1,
    SIMON_REST_DISARMED = 1 << 2,
    SIMON_REST_STOPPED = 1 << 3,
    SIMON_REST_REFUSED = 1 << 4, // something that a sketch has set
    SIMON_REST_BAD_RULE = 1 << 5,
} simon_rest;

#endif
