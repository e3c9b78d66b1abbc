// Everything that the pins and the serial port did, to the cycle.
#ifndef TESTS_BEHAVIOUR_H
#define TESTS_BEHAVIOUR_H

#include "rig.h"

struct behaviour {
    size_t count;
    struct uno_event drives[1000];
    size_t tones;
    uno_time awake;
    uno_time line_ends;
    char printed[1000];
};

// Since the board was opened. Two of these can be compared as memory.
void behaviour_note(struct behaviour *seen);

#endif
