// Giving scripted.cpp its script.
#include "sketch.h"

#include <string.h>

_Static_assert(sizeof(struct script) <= 512, "the rest of the EEPROM is the library's");

void sketch_open(const struct script *script, struct wiring wiring)
{
    rig_open(script->wiring < OWN_PINS ? "uno/scripted" : "uno/scripted_pins", wiring);
    memcpy(uno_eeprom(uno), script, sizeof *script);
}

void sketch_open_d5(const struct script *script)
{
    sketch_open(script, rig_wiring("d5"));
}

void sketch_replace(const struct script *script)
{
    uno_run(uno, UNO_MS(200));
    memcpy(uno_eeprom(uno), script, sizeof *script);
    uno_power_on(uno);
    uno_serial_clear(uno);
    robot_new_game(&robot);
}

void sketch_assert_pace(uno_time since, double pause, double on, double off)
{
    struct uno_event first = rig_event(UNO_LIGHTS, since, 0);
    struct uno_event second = rig_event(UNO_LIGHTS, since, 1);
    struct uno_event press =
        *uno_event(uno, UNO_LIGHTS, uno_first_since(uno, UNO_LIGHTS, since) - 1);
    assert_ms(first.start - press.end, pause);
    assert_ms(first.end - first.start, on);
    assert_ms(second.start - first.end, off);
}
