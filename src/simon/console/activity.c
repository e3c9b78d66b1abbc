// The Now line. Programs read it, so it may not change.
#include "simon/console/activity.h"
#include "simon/base/rom.h"
#include <stddef.h>

static const char watch[] SIMON_ROM = "watch";
static const char ending[] SIMON_ROM = "ending";

const char *simon_activity_resting(const simon_view *view)
{
    switch (*view->prop ? simon_prop_rest(*view->prop) : SIMON_NOT_RESTING) {
    case SIMON_REST_SOLVED:
        return SIMON_TEXT("solved");
    case SIMON_REST_DISARMED:
        return SIMON_TEXT("disarmed");
    case SIMON_REST_STOPPED:
        return SIMON_TEXT("stopped");
    case SIMON_NOT_RESTING:
        break;
    }
    return NULL;
}

static const char *word_of_phase(simon_phase phase)
{
    switch (phase) {
    case SIMON_PHASE_READY:
    case SIMON_PHASE_SHOWING:
        return watch;
    case SIMON_PHASE_TURN:
        return SIMON_TEXT("turn");
    default:
        return ending;
    }
}

static const char *word_of(const simon_view *view)
{
    const char *resting = simon_activity_resting(view);
    if (resting) {
        return resting;
    }
    switch (*view->mode) {
    case SIMON_MODE_IDLE:
        return SIMON_TEXT("idle");
    case SIMON_MODE_MENU:
        return SIMON_TEXT("menu");
    case SIMON_MODE_CHECK:
        return SIMON_TEXT("check");
    case SIMON_MODE_PROP:
        return (*view->prop)->code.phase == SIMON_CODE_ENTERING ? SIMON_TEXT("code") : ending;
    default:
        return word_of_phase(view->game->phase);
    }
}

bool simon_activity_changed(const simon_activity *told, const simon_view *view)
{
    return told->word != word_of(view) || told->score != view->game->rules.score ||
           told->record != simon_store_record(view->store, view->settings);
}

void simon_activity_tell(simon_activity *told, simon_printer *printer, const simon_view *view)
{
    *told = (simon_activity){word_of(view), view->game->rules.score,
                             simon_store_record(view->store, view->settings)};
    simon_print(printer, SIMON_TEXT("Now: "));
    simon_print(printer, told->word);
    simon_print_values(printer, SIMON_TEXT(", score %n, record %n\n"), told->score, told->record);
}
