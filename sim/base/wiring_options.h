// A wiring from options as people type them. On failure the cause is in uno_error(), and the
// wiring is left as it was.
#ifndef SIM_BASE_WIRING_OPTIONS_H
#define SIM_BASE_WIRING_OPTIONS_H

#include "base/wiring.h"

// Reads make's options, in any case and order and with spaces between them, as changes to d5:
//   sik or WIRING=sik   LEDS=7,6,5   BUTTONS=2,3,A0   BUZZER=8, 4,7 or none
//   BUTTONS_TO=5v or gnd   LEDS_ON=high or low   LEDS_OFF=released or driven (which means lamps)
//   SOUND=on or off for a passive buzzer, and beeper or beeper-low for an active one
bool wiring_parse(const char *text, struct wiring *wiring);

enum wiring_option {
    WIRING_OPTION_NAME,
    WIRING_OPTION_LEDS,
    WIRING_OPTION_BUTTONS,
    WIRING_OPTION_BUZZER,
    WIRING_OPTION_BUTTONS_TO,
    WIRING_OPTION_LEDS_ON,
    WIRING_OPTION_LEDS_OFF,
    WIRING_OPTION_SOUND,
    WIRING_OPTIONS
};

struct wiring_word {
    const char *name;  // what a complaint calls the option
    const char *value; // NULL if it was not given
};

// The same, for options that are spelt another way and already split.
bool wiring_from_words(const struct wiring_word words[WIRING_OPTIONS], struct wiring *wiring);

#endif
