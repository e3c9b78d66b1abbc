// From events and requests to saves.
#include "simon/parts/records.h"
#include <stddef.h>

// Rounds that were cleared in an easier style must not count towards a harder one's record.
static bool offer_score(simon_store *store, const simon_toy *toy)
{
    simon_settings played = {.game = toy->settings.game,
                             .style = toy->game.restyled ? SIMON_OWN_STYLE : toy->settings.style};
    return simon_store_offer_score(store, &played, toy->events.score);
}

static simon_timer step(simon_part *part, simon_toy *toy)
{
    simon_events *events = &toy->events;
    if (simon_events_have(events, SIMON_EVENT_CLEARED) &&
        offer_score(((simon_records *)part)->store, toy)) {
        simon_game_set_record(&toy->game, true);
    }
    if (simon_events_have(events, SIMON_EVENT_GAME_OVER | SIMON_EVENT_WIN) &&
        toy->activity == SIMON_IN_GAME && toy->game.new_record) {
        simon_events_add(events, SIMON_EVENT_RECORD);
    }
    return SIMON_STOPPED;
}

static void serve(simon_part *part, simon_toy *toy, simon_request *request)
{
    const simon_records *records = (simon_records *)part;
    if (request->action == SIMON_DO_KEEP_SETTING && records->keeps_settings) {
        simon_store_save_setting(records->store, request->setting, request->value);
    } else if (request->action == SIMON_DO_CLEAR_RECORDS) {
        simon_store_clear_records(records->store);
        simon_game_set_record(&toy->game, false);
    } else if (request->action == SIMON_DO_COUNT_RECORD) {
        request->value = simon_store_record(records->store, &toy->settings);
    }
}

void simon_records_attach(simon_records *records, simon_toy *toy, simon_store *store)
{
    records->store = store;
    simon_stir(toy, store->data.count); // so that each power-up opens differently
    simon_attach(toy, &records->part, step, NULL);
}

void simon_records_take_requests(simon_records *records, bool keeps_settings)
{
    records->keeps_settings = keeps_settings;
    records->part.serve = serve;
}
