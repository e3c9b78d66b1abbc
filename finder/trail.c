// A stack of marks.
#include "trail.h"
#include <string.h>

static trail_mark mark_of(const finder_notes *notes)
{
    const simon_config *found = &notes->found;
    trail_mark mark = {.stage = notes->stage,
                       .scan = notes->scan,
                       .search = notes->search,
                       .leds_on_low = found->leds_on_low,
                       .leds_off_driven = found->leds_off_driven,
                       .buzzer = found->pins.buzzer,
                       .buzzer_second = found->pins.buzzer_second,
                       .sound = found->defaults.sound};
    memcpy(mark.leds, found->pins.leds, sizeof mark.leds);
    return mark;
}

static void restore(finder_notes *notes, const trail_mark *mark)
{
    simon_config *found = &notes->found;
    notes->stage = mark->stage;
    notes->scan = mark->scan;
    notes->search = mark->search;
    memcpy(found->pins.leds, mark->leds, sizeof mark->leds);
    found->leds_on_low = mark->leds_on_low;
    found->leds_off_driven = mark->leds_off_driven;
    found->pins.buzzer = mark->buzzer;
    found->pins.buzzer_second = mark->buzzer_second;
    found->defaults.sound = mark->sound;
}

void trail_keep(finder_trail *trail, const finder_notes *notes)
{
    if (trail->count == TRAIL_LENGTH) {
        trail->count--;
        memmove(trail->kept, trail->kept + 1, trail->count * sizeof *trail->kept);
    }
    trail->kept[trail->count++] = mark_of(notes);
}

void trail_forget(finder_trail *trail)
{
    trail->count = 0;
}

bool trail_go_back(finder_trail *trail, finder_notes *notes)
{
    if (trail->count == 0) {
        return false;
    }
    restore(notes, &trail->kept[--trail->count]);
    return true;
}
