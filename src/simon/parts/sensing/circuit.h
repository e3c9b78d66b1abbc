// Turns the levels of the button pins into closed contacts, by finding which way they are wired.
//
// To sense them, the port charges the pins through their pull-ups, lets go, and reads them
// SIMON_SENSE_US later. Only a pin that something pulls down has gone low by then; reading with the
// pull-up still on would give no sure low.
//
// One sensing is only a guess, since a held button looks like an open one wired the other way. A
// press is no proof either: a finger that slips while every button is held looks the same. So until
// the rail is proven, the circuit is often wary. Each pin is then pulled against its level, so that
// letting go shows on any circuit. A pin may float, so every change is sensed before it is
// believed.
#ifndef SIMON_CIRCUIT_H
#define SIMON_CIRCUIT_H

#include "simon/base/config.h"
#include "simon/base/timer.h"

enum { SIMON_CHARGE_MS = 20, SIMON_SENSE_US = 10 };

typedef enum SIMON_SMALL {
    SIMON_CIRCUIT_STEADY,
    SIMON_CIRCUIT_CHARGING,
    SIMON_CIRCUIT_READING // the port senses the pins now, sets `sensed_high`, and steps again
} simon_circuit_phase;

typedef enum SIMON_SMALL {
    SIMON_RAIL_UNKNOWN,
    SIMON_RAIL_GUESSED, // it changes as soon as every button reads pressed
    SIMON_RAIL_WORKED,  // a press has come and gone, so that takes a minute
    SIMON_RAIL_PROVEN,  // by the builder, by pins that float, or by good play; it never changes
} simon_certainty;

// Starts as all zeros.
typedef struct {
    const simon_config *config;
    bool guards_lock;   // so it stays wary until the rail is proven
    bool on_long_wires; // so one reading is not enough
    simon_circuit_phase phase;
    simon_timer timer;
    simon_rail rail;
    simon_certainty certainty;
    bool wary;
    bool may_bounce; // a contact has only just opened or closed
    bool hands_off;  // the builder has been asked to let go for this sensing
    simon_timer until_review;
    bool has_floated;     // a pin has, so the buttons surely have no pull-downs
    uint8_t peeks;        // since a button last moved
    uint8_t lean_reviews; // since every button read pressed, or 0
    uint8_t readings;     // of this sensing so far, on long wires
    // These are sets of buttons.
    uint8_t all;          // that the board has
    uint8_t contacts;     // closed; it stands still during sensing
    uint8_t sensed_high;  // at the latest sensing
    uint8_t left_out;     // read as pressed at the guess or in a lean, so they make no contact
    uint8_t fell;         // and so began this sensing
    uint8_t stayed_high;  // with no pull-up, as it began
    uint8_t charged_high; // just before its reading
    uint8_t first_high;   // at its first reading
    uint8_t disputed;     // by its second
    uint8_t drifted_once; // fell, yet were then sensed high
    uint8_t floating;     // have done so twice
} simon_circuit;

// Each begins a sensing: at once; unless the rail is proven; or with hands off, so that
// even a proven rail can change.
void simon_circuit_sense(simon_circuit *circuit);
void simon_circuit_review(simon_circuit *circuit);
void simon_circuit_sense_afresh(simon_circuit *circuit);

// The player has just done what no slip of the fingers would.
void simon_circuit_prove(simon_circuit *circuit);

// `high` is the set of buttons whose pins are high, with spikes filtered out.
void simon_circuit_update(simon_circuit *circuit, uint16_t elapsed, uint8_t high);

// The buttons that read as pressed at the latest sensing.
uint8_t simon_circuit_sensed_closed(const simon_circuit *circuit);

// A held button that is let go can pass for a press, until the others are let go too.
static inline uint8_t simon_circuit_presses_in_doubt(const simon_circuit *circuit)
{
    return circuit->certainty < SIMON_RAIL_WORKED ? circuit->contacts : 0;
}

// The buttons whose pull-ups should be on. With `sparing`, none works against a likely pull-down.
uint8_t simon_circuit_pull_ups(const simon_circuit *circuit, bool sparing);

static inline simon_timer simon_circuit_wait(const simon_circuit *circuit)
{
    return simon_timer_sooner(circuit->timer, circuit->until_review);
}

#endif
