// Reads the options that describe a breadboard, and refuses one that could not be built.
#include "base/wiring_options.h"

#include <string.h>
#include <strings.h>

#include "base/error.h"

static bool read_name(struct wiring_word word, struct wiring *wiring)
{
    return wiring_find(word.value ? word.value : wiring_name(0), wiring) ||
           error_set("there is no wiring '%s'; the wirings are %s", word.value, wiring_names());
}

// Takes `most` pins or one fewer, and then the last is NO_PIN.
static bool read_pins(struct wiring_word word, int *pins, int most)
{
    if (!word.value) {
        return true;
    }
    int count = 0;
    pins[most - 1] = NO_PIN;
    char *rest = strdupa(word.value);
    for (const char *name; (name = strtok_r(rest, ", ", &rest)); count++) {
        if (!pin_read(word.name, name, &pins[count % most])) {
            return false;
        }
    }
    return count == most || count == most - 1 ||
           error_set("%s takes %d or %d pins, not %d", word.name, most - 1, most, count);
}

static bool read_buzzer(struct wiring_word word, struct wiring *wiring)
{
    int pins[] = {wiring->buzzer, wiring->buzzer_second};
    if (word.value && strcasecmp(word.value, "none") == 0) {
        pins[0] = pins[1] = NO_PIN;
    } else if (!read_pins(word, pins, 2)) {
        return false;
    }
    wiring->buzzer = pins[0];
    wiring->buzzer_second = pins[1];
    return true;
}

static bool read_choice(struct wiring_word word, const char *first, const char *second,
                        bool *is_second)
{
    if (!word.value) {
        return true;
    }
    *is_second = strcasecmp(word.value, second) == 0;
    return *is_second || strcasecmp(word.value, first) == 0 ||
           error_set("%s is %s or %s, not '%s'", word.name, first, second, word.value);
}

static bool read_circuits(const struct wiring_word *words, struct wiring *wiring)
{
    static const enum led_circuit circuits[2][2] = {{LEDS_TO_GND, LEDS_FROM_5V},
                                                    {LAMPS_ON_HIGH, LAMPS_ON_LOW}};
    bool to_gnd = wiring->buttons_to == BUTTONS_TO_GND;
    bool on_low = false;
    bool lamps = false;
    if (!read_choice(words[WIRING_OPTION_BUTTONS_TO], "5v", "gnd", &to_gnd) ||
        !read_choice(words[WIRING_OPTION_LEDS_ON], "high", "low", &on_low) ||
        !read_choice(words[WIRING_OPTION_LEDS_OFF], "released", "driven", &lamps)) {
        return false;
    }
    wiring->buttons_to = to_gnd ? BUTTONS_TO_GND : BUTTONS_TO_5V;
    wiring->led_circuit = circuits[lamps][on_low];
    return true;
}

static bool read_sound(struct wiring_word word, struct wiring *wiring)
{
    if (!word.value || strcasecmp(word.value, "on") == 0 || strcasecmp(word.value, "off") == 0) {
        wiring->buzzer_kind = BUZZER_PASSIVE;
    } else if (strcasecmp(word.value, "beeper") == 0) {
        wiring->buzzer_kind = BUZZER_BEEPS_ON_HIGH;
    } else if (strcasecmp(word.value, "beeper-low") == 0) {
        wiring->buzzer_kind = BUZZER_BEEPS_ON_LOW;
    } else {
        return error_set("%s is on, off, beeper or beeper-low, not '%s'", word.name, word.value);
    }
    wiring->buzzer_conducts = wiring->buzzer_kind != BUZZER_PASSIVE;
    return true;
}

static bool check_colours(const struct wiring_word *words, const struct wiring *wiring)
{
    bool three_leds = wiring->leds[COLOURS - 1] == NO_PIN;
    bool three_buttons = wiring->buttons[COLOURS - 1] == NO_PIN;
    return three_leds == three_buttons ||
           error_set("%s has 3 pins and %s has 4; for three colours, give 3 to both",
                     words[three_leds ? WIRING_OPTION_LEDS : WIRING_OPTION_BUTTONS].name,
                     words[three_leds ? WIRING_OPTION_BUTTONS : WIRING_OPTION_LEDS].name);
}

static bool check_pins(struct wiring_word buzzer, const struct wiring *wiring)
{
    for (int pin = 0; pin < PIN_COUNT; pin++) {
        if (wiring_uses(wiring, pin) < 2) {
            continue;
        }
        if (!buzzer.value && wiring_is_buzzer(wiring, pin)) {
            return error_set("%s is used twice, once for the buzzer; give %s another pin, or none",
                             pin_name(pin), buzzer.name);
        }
        return error_set("%s is used twice", pin_name(pin));
    }
    return true;
}

bool wiring_from_words(const struct wiring_word words[WIRING_OPTIONS], struct wiring *wiring)
{
    struct wiring made;
    bool sound = read_name(words[WIRING_OPTION_NAME], &made) &&
                 read_pins(words[WIRING_OPTION_LEDS], made.leds, COLOURS) &&
                 read_pins(words[WIRING_OPTION_BUTTONS], made.buttons, COLOURS) &&
                 read_buzzer(words[WIRING_OPTION_BUZZER], &made) && read_circuits(words, &made) &&
                 read_sound(words[WIRING_OPTION_SOUND], &made) && check_colours(words, &made) &&
                 check_pins(words[WIRING_OPTION_BUZZER], &made);
    if (sound) {
        *wiring = made;
    }
    return sound;
}

static bool file_word(struct wiring_word *words, char *text)
{
    char *equals = strchr(text, '=');
    if (!equals) {
        words[WIRING_OPTION_NAME].value = text;
        return read_name(words[WIRING_OPTION_NAME], &(struct wiring){0});
    }
    *equals = '\0';
    for (int i = 0; i < WIRING_OPTIONS; i++) {
        if (strcasecmp(text, words[i].name) == 0) {
            words[i].value = equals + 1;
            return true;
        }
    }
    return error_set("'%s' is no option of a wiring", text);
}

bool wiring_parse(const char *text, struct wiring *wiring)
{
    struct wiring_word words[WIRING_OPTIONS] = {
        [WIRING_OPTION_NAME] = {.name = "WIRING"},
        [WIRING_OPTION_LEDS] = {.name = "LEDS"},
        [WIRING_OPTION_BUTTONS] = {.name = "BUTTONS"},
        [WIRING_OPTION_BUZZER] = {.name = "BUZZER"},
        [WIRING_OPTION_BUTTONS_TO] = {.name = "BUTTONS_TO"},
        [WIRING_OPTION_LEDS_ON] = {.name = "LEDS_ON"},
        [WIRING_OPTION_LEDS_OFF] = {.name = "LEDS_OFF"},
        [WIRING_OPTION_SOUND] = {.name = "SOUND"},
    };
    char *rest = strdupa(text);
    for (char *word; (word = strtok_r(rest, " \t\n", &rest));) {
        if (!file_word(words, word)) {
            return false;
        }
    }
    return wiring_from_words(words, wiring);
}
