// The named wirings, and what can be asked of any.
#include "base/wiring.h"

#include <ctype.h>
#include <stdio.h>
#include <strings.h>

static struct {
    char name[16];
    struct wiring wiring;
} named[] = {
#define SIMON_WIRING(name, l1, l2, l3, l4, b1, b2, b3, b4, buzzer, second, to, style)              \
    {#name, {{l1, l2, l3, l4}, {b1, b2, b3, b4}, buzzer, second, .buttons_to = BUTTONS_TO_##to}},
#include "../../src/simon_wirings.h"
#undef SIMON_WIRING
};

const char *wiring_name(int index)
{
    if ((size_t)index >= sizeof named / sizeof *named) {
        return NULL;
    }
    for (char *letter = named[index].name; *letter; letter++) {
        *letter = (char)tolower(*letter);
    }
    return named[index].name;
}

const char *wiring_names(void)
{
    static char names[128];
    size_t used = 0;
    for (int i = 0; wiring_name(i) && used < sizeof names; i++) {
        used += (size_t)snprintf(names + used, sizeof names - used, "%s%s", i ? ", " : "",
                                 wiring_name(i));
    }
    return names;
}

bool wiring_find(const char *name, struct wiring *wiring)
{
    for (int i = 0; wiring_name(i); i++) {
        if (strcasecmp(name, wiring_name(i)) == 0) {
            *wiring = named[i].wiring;
            return true;
        }
    }
    return false;
}

int wiring_colours(const struct wiring *wiring)
{
    return wiring->leds[COLOURS - 1] == NO_PIN ? COLOURS - 1 : COLOURS;
}

bool wiring_lights_on_high(const struct wiring *wiring)
{
    return wiring->led_circuit == LEDS_TO_GND || wiring->led_circuit == LAMPS_ON_HIGH;
}

bool wiring_is_buzzer(const struct wiring *wiring, int pin)
{
    return wiring->buzzer == pin || wiring->buzzer_second == pin;
}

int wiring_uses(const struct wiring *wiring, int pin)
{
    int uses = (wiring->buzzer == pin) + (wiring->buzzer_second == pin);
    for (int i = 0; i < COLOURS; i++) {
        uses += (wiring->leds[i] == pin) + (wiring->buttons[i] == pin);
    }
    return uses;
}
