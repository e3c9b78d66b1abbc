// What the toy, a part or a port can ask for. It goes to simon_ask, which offers it to every part.
#ifndef SIMON_REQUEST_H
#define SIMON_REQUEST_H

#include "simon/base/settings.h"

typedef enum SIMON_SMALL {
    SIMON_DO_NOTHING,
    // These leave the lights with whoever has them.
    SIMON_DO_NEXT_ROUND, // a part may add the steps; or else one is drawn
    SIMON_DO_KEEP_SETTING,
    SIMON_DO_CLEAR_RECORDS,
    SIMON_DO_TYPED_LINE,     // a part may take it in the console's place
    SIMON_DO_FORGET_PRESSES, // the latest were misread
    // These end what is under way. If no part takes over, idle follows.
    SIMON_DO_REPLAY_LAST,
    SIMON_DO_REPLAY_LONGEST,
    SIMON_DO_COUNT_RECORD,
    SIMON_DO_CHECK_WIRING,
    // These are the toy's own, though a part may take over in their place.
    SIMON_DO_IDLE,
    SIMON_DO_START, // as at power-on
    SIMON_DO_NEW_GAME,
    SIMON_DO_GAME_BY_PRESS,
} simon_action;

typedef struct {
    simon_action action;
    simon_setting setting; // to keep
    union {
        uint16_t value; // of that setting; or the number that idle is to count out
        struct simon_typed *typed;
    };
} simon_request;

#endif
