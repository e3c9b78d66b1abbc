// Reading each kind of option.
#include "base/option.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/error.h"
#include "base/pin.h"

const struct option_row option_rows[OPTION_COUNT] = {
#define ONE_OF(...) OPTION_IS_WORD, 0, 0, #__VA_ARGS__
#define FLAG() ONE_OF(0, 1)
#define NUMBER(least, most) OPTION_IS_NUMBER, least, most, ""
#define NUMBER_OR(least, most, word) NUMBER(least, most)
#define PIN_LIST(fewest, most) OPTION_IS_PINS, fewest, most, ""
#define PIN_LIST_OR(fewest, most, word) OPTION_IS_PINS, fewest, most, #word
#define STEP_LIST(fewest, most) OPTION_IS_STEPS, fewest, most, ""
#define STAGE_LIST(fewest, most, stages) STEP_LIST(fewest, most)
#define SIMON_OPTION(name, group, kind, place, fallback, flag, call, label, help)                  \
    {#name, fallback, flag, label, kind},
#include "../../src/simon_options.h"
};

const char *option_called(const struct typed_options *typed, enum option_id id)
{
    return typed->as_flags ? option_rows[id].flag : option_rows[id].name;
}

const char *option_values(enum option_id id)
{
    static char text[128];
    const struct option_row *row = &option_rows[id];
    if (row->kind == OPTION_IS_WORD) {
        // A breadboard is wired one way or the other, so auto is taken but not offered.
        const char *words = row->words + (id == OPTION_BUTTONS_TO ? strlen("auto, ") : 0);
        const char *last = strrchr(words, ',');
        snprintf(text, sizeof text, "%.*s or%s", (int)(last - words), words, last + 1);
    } else if (row->kind == OPTION_IS_PINS && row->least == 0) {
        snprintf(text, sizeof text, "%d or %d pins", row->most - 1, row->most);
    } else if (row->kind == OPTION_IS_PINS) {
        snprintf(text, sizeof text, "%d to %d pins%s%s", row->least, row->most,
                 *row->words ? " or " : "", row->words);
    } else {
        snprintf(text, sizeof text, "%d to %d%s", row->least, row->most,
                 row->kind == OPTION_IS_STEPS ? " steps, with / between stages" : "");
    }
    return row->kind == OPTION_IS_PINS && row->most == 1 ? "1 pin" : text;
}

static bool read_word(const struct option_row *row, const char *text, int *place)
{
    char *rest = strdupa(row->words);
    const char *word;
    for (*place = 0; (word = strtok_r(rest, ", ", &rest)) && strcasecmp(word, text) != 0;) {
        ++*place;
    }
    return word != NULL;
}

static bool read_number(const struct option_row *row, const char *text, int *number)
{
    char *end;
    long value = strtol(text, &end, 10);
    *number = (int)value;
    return *text && !*end && value >= row->least && value <= row->most;
}

static bool read_pins(enum option_id id, const char *what, const char *text, int *pins)
{
    const struct option_row *row = &option_rows[id];
    for (int i = 0; i < row->most; i++) {
        pins[i] = NO_PIN;
    }
    if ((row->least == 0 || *row->words) && strcasecmp(text, "none") == 0) {
        return true;
    }
    int count = 0;
    char *rest = strdupa(text);
    for (const char *name; (name = strtok_r(rest, ", ", &rest)); count++) {
        if (!pin_read(what, name, &pins[count % row->most])) {
            return false;
        }
    }
    return (count > 0 && count >= row->least && count <= row->most) ||
           error_set("%s takes %s, not %d", what, option_values(id), count);
}

bool option_read(const struct typed_options *typed, enum option_id id, int *numbers)
{
    const struct option_row *row = &option_rows[id];
    const char *text = typed->texts[id] ? typed->texts[id] : row->fallback;
    if (!typed->texts[id] && !*row->fallback) {
        return true;
    }
    if (row->kind == OPTION_IS_PINS) {
        return read_pins(id, option_called(typed, id), text, numbers);
    }
    return (row->kind == OPTION_IS_WORD ? read_word : read_number)(row, text, numbers) ||
           error_set("%s is %s, not '%s'", option_called(typed, id), option_values(id), text);
}
