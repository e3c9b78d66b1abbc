// Copying the board's traces.
#include "behaviour.h"

#include <stdio.h>
#include <string.h>

void behaviour_note(struct behaviour *seen)
{
    memset(seen, 0, sizeof *seen);
    seen->count = uno_count(uno, UNO_DRIVES);
    assert_in_range(seen->count, 1, COUNT(seen->drives));
    for (size_t i = 0; i < seen->count; i++) {
        memcpy(&seen->drives[i], uno_event(uno, UNO_DRIVES, i), sizeof *seen->drives);
    }
    seen->tones = uno_count(uno, UNO_TONES);
    seen->awake = uno_stats(uno).awake;
    seen->line_ends = uno_event(uno, UNO_LINES, uno_count(uno, UNO_LINES) - 1)->end;
    snprintf(seen->printed, sizeof seen->printed, "%s", uno_serial_text(uno));
}
