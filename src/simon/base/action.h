// What a part asks for when that lies outside its own state. Only simon.c carries these out.
#ifndef SIMON_ACTION_H
#define SIMON_ACTION_H

#include "simon/base/settings.h"

typedef enum SIMON_SMALL {
    SIMON_DO_NOTHING,
    SIMON_DO_NEW_GAME,
    SIMON_DO_SAVE_SETTING, // and start a game with it
    SIMON_DO_REPLAY_LAST,
    SIMON_DO_REPLAY_LONGEST,
    SIMON_DO_COUNT_RECORD,
    SIMON_DO_IDLE,
    SIMON_DO_CHECK_WIRING,
    SIMON_DO_SENSE_PINS,
    SIMON_DO_CLEAR_RECORDS,
    SIMON_DO_RESET_SETTINGS,
    SIMON_DO_START_AFRESH, // a game with no history, after whatever signal is playing
} simon_action;

// Goes with SIMON_DO_SAVE_SETTING.
typedef struct {
    simon_setting setting;
    uint16_t value;
} simon_choice;

#endif
