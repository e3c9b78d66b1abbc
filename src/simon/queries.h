// What a sketch may ask of the toy, and how it takes a save whole.
#ifndef SIMON_QUERIES_H
#define SIMON_QUERIES_H

#include "simon/simon.h"

typedef enum SIMON_SMALL {
    SIMON_DOING_OTHER,
    SIMON_DOING_AWAITING_CODE, // its first press
    SIMON_DOING_TURN,
    SIMON_DOING_ENDING, // from the last press of a game, through its signals
} simon_doing;

simon_doing simon_doing_now(const simon_toy *toy, const simon_kit *kit);

// The length of the round in play, or the presses of a code so far. 0 outside a game.
uint8_t simon_level(const simon_toy *toy, const simon_kit *kit);

// The buttons that went down in the latest step.
uint8_t simon_pressed(const simon_toy *toy);

// True once for each game, as its first round is dealt, or at a code's first press.
bool simon_take_game_start(simon_toy *toy, const simon_kit *kit);

const simon_settings *simon_settings_in_force(const simon_toy *toy);
const simon_style *simon_style_in_force(const simon_toy *toy);
uint8_t simon_record_under(const simon_toy *toy, const simon_settings *settings);

// For storage that takes a save whole. The first ends any save under way, and says whether there
// was one. The second gives what to write, then or later.
bool simon_take_save(simon_toy *toy);
const simon_save *simon_whole_save(simon_toy *toy);

#endif
