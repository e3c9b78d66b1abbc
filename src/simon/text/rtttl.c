// RTTTL as people paste it: in any case, with spaces anywhere, and with a note's marks in any
// order. Each function that returns false leaves the reader at the fault.
#include "simon/text/rtttl.h"
#include "simon/base/rom.h"
#include "simon/text/words.h"
#include <stddef.h>

enum { SHORTEST_NOTE = 128, LOWEST_OCTAVE = 1, HIGHEST_OCTAVE = 8, FASTEST_TEMPO = 5000 };
enum { SEMITONES = 12, REST = 0x7F, MOST_DOTS = 2 };

typedef struct {
    uint16_t length;
    uint16_t octave;
    int8_t semitone; // above C, or REST
    int8_t shift;    // sharp or flat
    uint8_t dots;
} written_note;

// The next character that is no space, in lower case.
static char peek(simon_rtttl *reader)
{
    for (simon_tune *rest = &reader->rest;; rest->text++) {
        char next =
            (char)(rest->in_flash ? simon_rom_byte(rest->text) : *(const uint8_t *)rest->text);
        if (next != ' ' && next != '\t' && next != '\r' && next != '\n') {
            return simon_lower_case(next);
        }
    }
}

static bool take(simon_rtttl *reader, char wanted)
{
    bool is_next = peek(reader) == wanted;
    reader->rest.text += is_next;
    return is_next;
}

static bool at_digit(simon_rtttl *reader)
{
    return peek(reader) >= '0' && peek(reader) <= '9';
}

static bool take_number(simon_rtttl *reader, uint16_t *number, uint16_t least, uint16_t most)
{
    bool has_digits = at_digit(reader);
    const char *first = reader->rest.text;
    for (*number = 0; at_digit(reader) && *number <= most; reader->rest.text++) {
        *number = (uint16_t)(*number * 10U + (uint8_t)(peek(reader) - '0'));
    }
    if (has_digits && *number >= least && *number <= most) {
        return true;
    }
    reader->rest.text = first;
    return false;
}

static bool take_default(simon_rtttl *reader)
{
    const char name = peek(reader);
    uint16_t unused;
    // The last two are for a phone: how often to loop, and how to join the notes.
    if (!(take(reader, 'd') || take(reader, 'o') || take(reader, 'b') || take(reader, 'l') ||
          take(reader, 's')) ||
        !take(reader, '=')) {
        return false;
    }
    switch (name) {
    case 'd':
        return take_number(reader, &reader->length, 1, SHORTEST_NOTE);
    case 'o':
        return take_number(reader, &reader->octave, LOWEST_OCTAVE, HIGHEST_OCTAVE);
    case 'b':
        return take_number(reader, &reader->tempo, 1, FASTEST_TEMPO) &&
               (!take(reader, 'b') || (take(reader, 'p') && take(reader, 'm')));
    default:
        return take(reader, 'n') || take(reader, 'c') || take(reader, 's') ||
               take_number(reader, &unused, 0, UINT8_MAX);
    }
}

// The defaults are the last part that ends in a colon. A name may have colons too, or be missing;
// and a first part with no = in it is a name.
static bool take_heading(simon_rtttl *reader, simon_tune tune)
{
    *reader = (simon_rtttl){tune, .length = 4, .octave = 6, .tempo = 63};
    const char *defaults = NULL;
    const char *part = tune.text;
    bool has_equals = false;
    for (char next; (next = peek(reader)) != '\0'; reader->rest.text++) {
        has_equals |= next == '=';
        if (next == ':') {
            defaults = has_equals || part != tune.text ? part : NULL;
            part = reader->rest.text + 1;
        }
    }
    reader->rest.text = defaults ? defaults : part;
    while (defaults && !take(reader, ':')) {
        if (!take(reader, ',') && !take_default(reader)) {
            return false;
        }
    }
    return true;
}

static bool take_letter(simon_rtttl *reader, written_note *note)
{
    static const int8_t semitones[] SIMON_ROM = {9, 11, 0, 2, 4, 5, 7, 11}; // h is German for b
    char letter = peek(reader);
    if (letter >= 'a' && letter <= 'h') {
        note->semitone = (int8_t)simon_rom_byte(&semitones[letter - 'a']);
        return take(reader, letter);
    }
    note->semitone = REST;
    return take(reader, 'p');
}

static void take_dots(simon_rtttl *reader, written_note *note)
{
    while (note->dots < MOST_DOTS && take(reader, '.')) {
        note->dots++;
    }
}

// People put a sharp before the letter, after it, or after the octave.
static void take_sharp(simon_rtttl *reader, written_note *note)
{
    if (note->shift == 0 && (take(reader, '#') || take(reader, '_'))) {
        note->shift = 1;
    }
}

static bool take_note(simon_rtttl *reader, written_note *note)
{
    *note = (written_note){reader->length, reader->octave, 0, 0, 0};
    if (at_digit(reader) && !take_number(reader, &note->length, 1, SHORTEST_NOTE)) {
        return false;
    }
    take_dots(reader, note);
    take_sharp(reader, note);
    if (!take_letter(reader, note)) {
        return false;
    }
    if (note->shift == 0 && note->semitone != REST && take(reader, 'b')) {
        note->shift = -1;
    }
    take_sharp(reader, note);
    take_dots(reader, note);
    uint16_t lowest = note->semitone == REST ? 0 : LOWEST_OCTAVE;
    if (at_digit(reader) && !take_number(reader, &note->octave, lowest, HIGHEST_OCTAVE)) {
        return false;
    }
    take_sharp(reader, note);
    take_dots(reader, note);
    return peek(reader) == ',' || peek(reader) == '\0';
}

static bool at_end(simon_rtttl *reader)
{
    while (take(reader, ',')) {
    }
    return peek(reader) == '\0';
}

uint16_t simon_rtttl_fault(simon_tune tune)
{
    simon_rtttl reader;
    written_note note;
    bool is_sound = take_heading(&reader, tune) && !at_end(&reader);
    while (is_sound && !at_end(&reader)) {
        is_sound = take_note(&reader, &note);
    }
    return is_sound ? 0 : (uint16_t)(reader.rest.text - tune.text + 1);
}

void simon_rtttl_open(simon_rtttl *reader, simon_tune tune)
{
    take_heading(reader, tune);
}

static uint16_t hz_of(const written_note *note)
{
    // The highest octave, with A4 at 440 Hz. It begins with C flat, and ends with B sharp.
    static const uint16_t highest[SEMITONES + 2] SIMON_ROM = {
        3951, 4186, 4435, 4699, 4978, 5274, 5588, 5920, 6272, 6645, 7040, 7459, 7902, 8372};
    uint8_t halvings = (uint8_t)(HIGHEST_OCTAVE - note->octave);
    uint16_t doubled =
        (uint16_t)(simon_rom_word(&highest[note->semitone + note->shift + 1]) * 2U >> halvings);
    return (uint16_t)((doubled + 1U) / 2);
}

static uint16_t ms_of(const written_note *note, uint16_t tempo)
{
    // A whole note at one quarter note a minute: plain, with a dot, and with two.
    uint32_t whole = note->dots == 0 ? 240000 : note->dots == 1 ? 360000 : 420000;
    uint32_t parts = (uint32_t)tempo * note->length;
    uint32_t ms = (whole + parts / 2) / parts;
    return ms == 0 ? 1 : ms > UINT16_MAX ? UINT16_MAX : (uint16_t)ms;
}

bool simon_rtttl_next(simon_rtttl *reader, simon_note *note)
{
    written_note written;
    if (at_end(reader) || !take_note(reader, &written)) {
        return false;
    }
    *note = (simon_note){written.semitone == REST ? 0 : hz_of(&written),
                         ms_of(&written, reader->tempo)};
    return true;
}
