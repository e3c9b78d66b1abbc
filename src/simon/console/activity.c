// The Now line. Programs read it, so it may not change.
#include "simon/console/activity.h"
#include "simon/base/rom.h"
#include <stddef.h>

static const char watch[] SIMON_ROM = "watch";
static const char ending[] SIMON_ROM = "ending";

const char *simon_activity_resting(const simon_prop *prop)
{
    static const char words[][sizeof "disarmed"] SIMON_ROM = {[SIMON_REST_SOLVED] = "solved",
                                                              [SIMON_REST_DISARMED] = "disarmed",
                                                              [SIMON_REST_STOPPED] = "stopped"};
    simon_rest rest = prop ? simon_prop_rest(prop) : SIMON_NOT_RESTING;
    return rest == SIMON_NOT_RESTING ? NULL : words[rest];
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

static const char *word_of(simon_mode mode, simon_phase phase, const simon_prop *prop)
{
    const char *resting = simon_activity_resting(prop);
    if (resting) {
        return resting;
    }
    switch (mode) {
    case SIMON_MODE_IDLE:
        return SIMON_TEXT("idle");
    case SIMON_MODE_REPLAY:
        return SIMON_TEXT("replay");
    case SIMON_MODE_MENU:
        return SIMON_TEXT("menu");
    case SIMON_MODE_CHECK:
        return SIMON_TEXT("check");
    case SIMON_MODE_PROP:
        return prop->code.phase == SIMON_CODE_ENTERING ? SIMON_TEXT("code") : ending;
    default:
        return word_of_phase(phase);
    }
}

bool simon_activity_changed(const simon_activity *told, const simon_view *view)
{
    return told->word != word_of(view->mode, view->game->phase, view->prop) ||
           told->score != view->game->rules.score ||
           told->record != simon_store_record(view->store, view->settings);
}

void simon_activity_tell(simon_activity *told, simon_printer *printer, const simon_view *view)
{
    *told =
        (simon_activity){word_of(view->mode, view->game->phase, view->prop),
                         view->game->rules.score, simon_store_record(view->store, view->settings)};
    simon_print(printer, SIMON_TEXT("Now: "));
    simon_print(printer, told->word);
    simon_print_values(printer, SIMON_TEXT(", score %n, record %n\n"), told->score, told->record);
}
