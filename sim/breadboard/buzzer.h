// The tone that the buzzer makes, and those that it made.
#ifndef SIM_BREADBOARD_BUZZER_H
#define SIM_BREADBOARD_BUZZER_H

#include "base/agenda.h"
#include "base/pin.h"
#include "base/trace.h"

struct buzzer {
    struct agenda *agenda;
    struct trace trace;
    struct uno_event *tone; // NULL in silence
    enum uno_drive drive;
    uno_time last_edge;
    uno_time measured_from;
    int swings;       // since measured_from, counting the one at that time
    bool just_driven; // the last edge was from released to low
    bool fed;         // an active one
    bool checking;    // a look for silence is on the agenda
};

void buzzer_init(struct buzzer *buzzer, struct agenda *agenda);
void buzzer_free(struct buzzer *buzzer);

// Takes in a change of the drive across it, which came at `now`.
void buzzer_follow(struct buzzer *buzzer, enum uno_drive drive, uno_time now);

// In place of that for an active buzzer: whether it has the voltage that it beeps on.
void buzzer_beep(struct buzzer *buzzer, bool fed, uno_time now);

// 0 when its pin is not swinging.
double buzzer_pitch(const struct buzzer *buzzer);

#endif
