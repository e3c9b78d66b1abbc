// Gathers serial bytes into lines, and holds them until they can be answered.
#ifndef SIMON_READER_H
#define SIMON_READER_H

#include "simon/base/enums.h"
#include "simon/base/timer.h"

#define SIMON_LINE_MAX 40
#define SIMON_PASTE_MAX 64

// What the reader has to hand, most pressing first.
typedef enum SIMON_SMALL {
    SIMON_READ_NOTHING,
    SIMON_READ_DROPPED, // a line did not fit
    SIMON_READ_TOO_LONG,
    SIMON_READ_LINE,       // at the start of `text`
    SIMON_READ_UNFINISHED, // a line has stood for a while with no ending
} simon_read;

// Starts as all zeros.
typedef struct {
    uint8_t used;
    uint8_t finished; // how much of `text` is whole lines, each ending in a zero
    bool skipping;    // the rest of this line is thrown away
    bool dropped;     // a line did not fit
    bool hint_due;    // a line has stood unfinished
    bool hinted;
    bool byte_came; // since the last update
    simon_timer hint_timer;
    char text[SIMON_PASTE_MAX + 1];
} simon_reader;

void simon_reader_receive(simon_reader *reader, uint8_t byte);
void simon_reader_update(simon_reader *reader, uint16_t elapsed);

simon_read simon_reader_peek(const simon_reader *reader);

// Forgets what simon_reader_peek gives.
void simon_reader_discard(simon_reader *reader);

#endif
