// Options as people type them, read by the rows of src/simon_options.h.
#ifndef SIM_BASE_OPTION_H
#define SIM_BASE_OPTION_H

#include <stdbool.h>

enum option_id {
#define SIMON_OPTION(name, ...) OPTION_##name,
#include "../../src/simon_options.h"
#undef SIMON_OPTION
    OPTION_COUNT
};

extern const struct option_row {
    const char *name, *fallback, *flag, *label;
    enum { OPTION_IS_WORD, OPTION_IS_NUMBER, OPTION_IS_PINS, OPTION_IS_STEPS } kind;
    int least, most;
    const char *words; // its choices, or the word for no pins
} option_rows[OPTION_COUNT];

struct typed_options {
    bool as_flags;                   // so a complaint says --leds, and not LEDS
    const char *texts[OPTION_COUNT]; // NULL if it was not given
};

const char *option_called(const struct typed_options *typed, enum option_id id);

// Such as "high or low", or "2 to 8 pins", until the next call. WIRING's are wiring_names().
const char *option_values(enum option_id id);

// Gives a word's place, a number, or `most` pins filled up with NO_PIN. It leaves `numbers` alone
// if the default is the wiring's, and none was given. On failure the cause is in uno_error().
bool option_read(const struct typed_options *typed, enum option_id id, int *numbers);

#endif
