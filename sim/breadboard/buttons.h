// The switches, numbered from 1. Each change is put to the chip at once.
#ifndef SIM_BREADBOARD_BUTTONS_H
#define SIM_BREADBOARD_BUTTONS_H

#include "base/agenda.h"
#include "base/dice.h"
#include "base/wiring.h"
#include "breadboard/button_fault.h"
#include "chip/ports.h"

struct button {
    int pin;
    enum uno_button_fault fault;
    bool down, touching; // the finger, and the contacts
    int spikes;          // under way
    uno_time settles_at, chatters_at;
};

struct buttons {
    struct ports *ports;
    struct agenda *agenda;
    struct dice *dice;
    struct button each[MOST_COLOURS];
    int count;
    uno_time closing_bounce, opening_bounce;
};

void buttons_init(struct buttons *buttons, const struct wiring *wiring, struct ports *ports,
                  struct agenda *agenda, struct dice *dice);

// The bounce that is set when a press or a release is scheduled is the one that it has.
void buttons_set_bounce(struct buttons *buttons, uno_time closing, uno_time opening);
void buttons_set_at(struct buttons *buttons, uno_time time, int number, bool down);
void buttons_spike_at(struct buttons *buttons, uno_time time, int number, uno_time width);

void buttons_hum_at(struct buttons *buttons, uno_time time, int number, uno_time width,
                    int per_second, uno_time duration);
void buttons_break(struct buttons *buttons, int number, enum uno_button_fault fault);
void buttons_move(struct buttons *buttons, int number, int pin);
void buttons_swap(struct buttons *buttons, int first, int second);

#endif
