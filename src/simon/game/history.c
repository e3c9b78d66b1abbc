// Keeping the last and the longest sequence.
#include "simon/game/history.h"

void simon_history_note_round(simon_history *history, const simon_rules *rules, bool cleared)
{
    if (rules->score == 0) {
        return;
    }
    history->last = rules->sequence;
    if (cleared && rules->sequence.length >= history->longest.length) {
        history->longest = rules->sequence;
    }
}
