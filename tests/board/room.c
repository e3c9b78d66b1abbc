// Working a room's prop.
#include "room.h"

#define GREETING UNO_S(1)
#define SAVE UNO_MS(100)

void room_open(const char *image)
{
    rig_open(image, rig_wiring("d5"));
    uno_tie(uno, PIN_A4, UNO_TIED_TO_GND);
    uno_run(uno, GREETING);
}

void room_power_cycle(void)
{
    uno_power_on(uno);
    uno_serial_clear(uno);
    uno_run(uno, GREETING);
}

void room_arm(bool armed)
{
    uno_tie(uno, PIN_A4, armed ? UNO_TIED_TO_GND : UNO_UNTIED);
    uno_run(uno, GREETING);
}

void room_enter(const char *steps)
{
    enter(steps);
    uno_run(uno, SAVE);
}

void room_fail(const char *steps)
{
    enter(steps);
    uno_run(uno, UNO_S(2));
}

bool room_is_open(void)
{
    return uno_drive(uno, PIN_A5) == UNO_HIGH;
}

int room_openings(void)
{
    return rig_activations(PIN_A5, UNO_HIGH, &(struct uno_event){0});
}
