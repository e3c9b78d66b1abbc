// What is remembered of games until the power goes, for the replays.
#ifndef SIMON_HISTORY_H
#define SIMON_HISTORY_H

#include "simon/game/rules.h"

// Starts as all zeros.
typedef struct {
    simon_sequence last; // of the last game that scored, with any step that was missed
    simon_sequence longest;
} simon_history;

// A round has just been cleared or failed.
void simon_history_note_round(simon_history *history, const simon_rules *rules, bool cleared);

#endif
