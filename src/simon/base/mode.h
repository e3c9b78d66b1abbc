// Which part has the lights and the buttons. Only simon.c changes it.
#ifndef SIMON_MODE_H
#define SIMON_MODE_H

#include "simon/base/enums.h"

typedef enum SIMON_SMALL {
    SIMON_MODE_STARTING, // none, until the buttons have been sensed
    SIMON_MODE_GAME,
    SIMON_MODE_IDLE,
    SIMON_MODE_REPLAY,
    SIMON_MODE_MENU,
    SIMON_MODE_CHECK,
    SIMON_MODE_PROP, // it rests, or takes a code
} simon_mode;

#endif
