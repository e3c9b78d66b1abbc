// A stack of notes.
#include "trail.h"
#include <string.h>

void trail_keep(finder_trail *trail, const finder_notes *notes)
{
    if (trail->count == TRAIL_LENGTH) {
        trail->count--;
        memmove(trail->kept, trail->kept + 1, trail->count * sizeof *notes);
    }
    trail->kept[trail->count++] = *notes;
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
    *notes = trail->kept[--trail->count];
    return true;
}
