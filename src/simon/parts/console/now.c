// The Now line. Programs read it, so it may not change.
#include "simon/parts/console/now.h"
#include "simon/base/rom.h"
#include <stddef.h>

const char *simon_now_resting(const simon_toy *toy)
{
    if (toy->rests == 0) {
        return NULL;
    }
    if (toy->rests < SIMON_REST_DISARMED) {
        return toy->rests < SIMON_REST_SOLVED ? SIMON_TEXT("waiting") : SIMON_TEXT("solved");
    }
    return toy->rests < SIMON_REST_STOPPED ? SIMON_TEXT("disarmed") : SIMON_TEXT("stopped");
}

static const char *word_of(const simon_toy *toy)
{
    static const char ending[] SIMON_ROM = "ending";
    switch (toy->rests != 0 ? SIMON_RESTING : toy->activity) {
    case SIMON_IN_GAME:
        if (toy->game.phase < SIMON_PHASE_TURN) {
            return SIMON_TEXT("watch");
        }
        return toy->game.phase == SIMON_PHASE_TURN ? SIMON_TEXT("turn") : ending;
    case SIMON_RESTING:
        return simon_now_resting(toy);
    case SIMON_IN_REPLAY:
        return SIMON_TEXT("replay");
    case SIMON_IN_MENU:
        return SIMON_TEXT("menu");
    case SIMON_IN_CHECK:
        return SIMON_TEXT("check");
    case SIMON_AWAITING_CODE:
    case SIMON_IN_CODE:
        return SIMON_TEXT("code");
    case SIMON_IN_VERDICT:
        return ending;
    default:
        return SIMON_TEXT("idle");
    }
}

bool simon_now_changed(const simon_now *told, const simon_view *view)
{
    return told->word != word_of(view->toy) || told->score != view->toy->game.round.score ||
           told->record != simon_store_record(view->store, &view->toy->settings);
}

void simon_now_tell(simon_now *told, simon_printer *printer, const simon_view *view)
{
    *told = (simon_now){word_of(view->toy), view->toy->game.round.score,
                        simon_store_record(view->store, &view->toy->settings)};
    simon_print(printer, SIMON_TEXT("Now: "));
    simon_print(printer, told->word);
    simon_print_values(printer, SIMON_TEXT(", score %n, record %n\n"), told->score, told->record);
}
