// Gathering lines. A line is kept whole or not at all: half of one could be a different command.
#include "simon/text/reader.h"
#include <string.h>

enum { HINT_MS = 2000, DELETE = 0x7F };

// Stands alone in place of a line that was too long. No typed byte is kept as this.
enum { TOO_LONG_MARK = '\x01' };

static void finish_line(simon_reader *reader)
{
    if (reader->used > reader->finished) {
        reader->text[reader->used++] = '\0';
        reader->finished = reader->used;
    }
}

static char tidy(uint8_t byte)
{
    if (byte == '\t') {
        return ' ';
    }
    return (char)(byte < ' ' ? '?' : byte);
}

static void add(simon_reader *reader, uint8_t byte)
{
    if (reader->used - reader->finished == SIMON_LINE_MAX) {
        reader->used = reader->finished;
        reader->text[reader->used++] = TOO_LONG_MARK;
        finish_line(reader);
        reader->skipping = true;
    } else if (reader->used >= SIMON_PASTE_MAX) {
        reader->used = reader->finished;
        reader->dropped = true;
        reader->skipping = true;
    } else {
        reader->text[reader->used++] = tidy(byte);
    }
}

void simon_reader_receive(simon_reader *reader, uint8_t byte)
{
    if (byte == '\r' || byte == '\n') {
        finish_line(reader);
        reader->skipping = false;
        reader->hinted = false;
    } else if (byte == '\b' || byte == DELETE) {
        if (reader->used > reader->finished) {
            reader->used--;
        }
    } else if (!reader->skipping) {
        add(reader, byte);
    }
    reader->byte_came = true;
}

void simon_reader_update(simon_reader *reader, uint16_t elapsed)
{
    if (reader->byte_came) { // `elapsed` passed before it
        bool unfinished = reader->skipping || reader->used > reader->finished;
        reader->hint_timer = unfinished && !reader->hinted ? HINT_MS : SIMON_STOPPED;
        reader->byte_came = false;
    } else if (simon_timer_run(&reader->hint_timer, elapsed)) {
        reader->hinted = true;
        reader->hint_due = true;
    }
}

simon_read simon_reader_peek(const simon_reader *reader)
{
    if (reader->dropped) {
        return SIMON_READ_DROPPED;
    }
    if (reader->finished > 0) {
        return reader->text[0] == TOO_LONG_MARK ? SIMON_READ_TOO_LONG : SIMON_READ_LINE;
    }
    return reader->hint_due ? SIMON_READ_UNFINISHED : SIMON_READ_NOTHING;
}

void simon_reader_discard(simon_reader *reader)
{
    if (reader->dropped) {
        reader->dropped = false;
    } else if (reader->finished > 0) {
        uint8_t size = (uint8_t)(strlen(reader->text) + 1);
        reader->finished = (uint8_t)(reader->finished - size);
        reader->used = (uint8_t)(reader->used - size);
        memmove(reader->text, reader->text + size, reader->used);
    } else {
        reader->hint_due = false;
    }
}
