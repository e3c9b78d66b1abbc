// Guessing which way the buttons are wired, and confirming it.
#include "simon/parts/sensing/circuit.h"

enum { REVIEW_MS = 500, LONGEST_LEAN = 60000 / REVIEW_MS, MOST_PEEKS = 20000 / REVIEW_MS };

// On long wires. One pulse cannot span two readings, nor two pulses of hum three. The filtered
// levels then take a while to lose what the pull-ups did to them.
enum { BETWEEN_READINGS_MS = 3, STALE_LEVELS_MS = 12 };

static uint8_t count_of(uint8_t buttons)
{
    uint8_t count = 0;
    for (; buttons != 0; buttons >>= 1) {
        count = (uint8_t)(count + (buttons & 1));
    }
    return count;
}

// Most buttons are taken to be open.
static simon_rail vote(const simon_circuit *circuit)
{
    uint8_t doubled = (uint8_t)(2 * count_of(circuit->sensed_high));
    if (doubled == circuit->config->pins.colours) {
        return circuit->config->usual_rail;
    }
    return doubled > circuit->config->pins.colours ? SIMON_TO_GND : SIMON_TO_5V;
}

static uint8_t closed(const simon_circuit *circuit, uint8_t high)
{
    return circuit->rail == SIMON_TO_GND ? high ^ circuit->all : high;
}

uint8_t simon_circuit_sensed_closed(const simon_circuit *circuit)
{
    return closed(circuit, circuit->sensed_high);
}

void simon_circuit_sense(simon_circuit *circuit)
{
    circuit->phase = SIMON_CIRCUIT_CHARGING;
    circuit->timer = SIMON_CHARGE_MS;
    circuit->readings = 0;
}

void simon_circuit_review(simon_circuit *circuit)
{
    if (circuit->certainty != SIMON_RAIL_PROVEN) {
        simon_circuit_sense(circuit);
    }
}

void simon_circuit_sense_afresh(simon_circuit *circuit)
{
    circuit->hands_off = true;
    simon_circuit_sense(circuit);
}

void simon_circuit_prove(simon_circuit *circuit)
{
    if (circuit->certainty == SIMON_RAIL_WORKED && circuit->lean_reviews == 0) {
        circuit->certainty = SIMON_RAIL_PROVEN;
        circuit->wary = false;
    }
}

static void begin_reading(simon_circuit *circuit)
{
    circuit->phase = SIMON_CIRCUIT_READING;
    circuit->timer = SIMON_AT_ONCE;
}

// Each pin's best of three readings. False while another is needed.
static bool outvote_pulses(simon_circuit *circuit)
{
    if (++circuit->readings == 1) {
        circuit->first_high = circuit->sensed_high;
        return false;
    }
    uint8_t changed = circuit->first_high ^ circuit->sensed_high;
    if (circuit->readings == 2 && changed != 0) {
        circuit->disputed = changed;
        return false;
    }
    circuit->sensed_high = circuit->first_high ^ (changed & circuit->disputed);
    circuit->readings = 0;
    circuit->stayed_high = 0; // hum can begin each sensing before a release has shown
    return true;
}

// Twice running, since a contact that bounces as it closes looks the same.
static void note_drift(simon_circuit *circuit)
{
    uint8_t high = circuit->sensed_high;
    circuit->floating = (circuit->floating | (circuit->drifted_once & circuit->fell)) & high;
    circuit->drifted_once = (circuit->drifted_once | circuit->fell) & high;
    circuit->has_floated |= circuit->floating != 0;
}

static void guess(simon_circuit *circuit)
{
    circuit->rail = vote(circuit);
    circuit->certainty = SIMON_RAIL_GUESSED;
    circuit->wary = true;
    circuit->lean_reviews = 0;
    circuit->left_out = simon_circuit_sensed_closed(circuit);
}

static void take_as_proven(simon_circuit *circuit, simon_rail rail)
{
    circuit->rail = rail;
    circuit->certainty = SIMON_RAIL_PROVEN;
    circuit->wary = false;
    circuit->lean_reviews = 0;
    circuit->left_out = 0;
}

// Every button reads pressed, though they have worked. Either people lean on them all, or that
// "press" was a slip in a lean that is now over. Until it is known which, a button counts each time
// that it opens and closes again, which is right for both.
static void follow_lean(simon_circuit *circuit, uint8_t pressed)
{
    if (circuit->lean_reviews > 0 && pressed != circuit->all) {
        circuit->lean_reviews = 1; // so that the rail never changes in the middle of an answer
    }
    if (circuit->lean_reviews >= LONGEST_LEAN) {
        guess(circuit);
    } else if (pressed == circuit->all && circuit->lean_reviews == 0) {
        circuit->wary = true;
        circuit->lean_reviews = 1;
        circuit->until_review = REVIEW_MS;
    } else if (circuit->lean_reviews > 0) {
        circuit->left_out &= pressed;
    }
}

static void weigh_sensing(simon_circuit *circuit)
{
    uint8_t all = circuit->all;
    uint8_t pressed = simon_circuit_sensed_closed(circuit);
    if (circuit->config->rail_fixed) {
        take_as_proven(circuit, circuit->config->usual_rail);
    } else if (circuit->certainty == SIMON_RAIL_UNKNOWN ||
               (pressed == all &&
                (circuit->certainty == SIMON_RAIL_GUESSED || circuit->hands_off))) {
        guess(circuit);
    } else if (circuit->certainty == SIMON_RAIL_PROVEN || (!circuit->wary && pressed != all)) {
        return; // its levels are followed as they are
    } else if (circuit->floating == all) {
        take_as_proven(circuit, SIMON_TO_GND); // only the pins of open buttons to GND float
    } else if (pressed == 0) {
        circuit->left_out = 0;
        circuit->lean_reviews = 0;
        if (circuit->contacts != 0) {
            circuit->certainty = SIMON_RAIL_WORKED;
            circuit->wary = circuit->guards_lock;
            circuit->until_review = REVIEW_MS;
        }
    } else {
        follow_lean(circuit, pressed);
    }
    uint8_t contacts = simon_circuit_sensed_closed(circuit) & (uint8_t)~circuit->left_out;
    if (contacts != circuit->contacts && circuit->floating == circuit->sensed_high) {
        // Two quick slips can pass for floating, and the pull-up that steadies such a pin would
        // hide the last hand to leave buttons to 5 V.
        circuit->floating = 0;
    }
    circuit->contacts = contacts;
}

static void follow_levels(simon_circuit *circuit, uint8_t high)
{
    if (!circuit->wary) {
        uint8_t contacts = closed(circuit, high);
        if (contacts != circuit->contacts && circuit->certainty != SIMON_RAIL_PROVEN) {
            circuit->until_review = REVIEW_MS;
            circuit->peeks = 0;
        }
        circuit->contacts = contacts;
    } else if (high != circuit->sensed_high) {
        circuit->fell = circuit->sensed_high & (uint8_t)~high;
        circuit->stayed_high = circuit->sensed_high & high & (uint8_t)~circuit->floating;
        // A bounce that was read at once would stand through the next sensing, and count again.
        if (circuit->sensed_high == 0 && !circuit->may_bounce) {
            begin_reading(circuit); // every pin is pulled up already, so this press need not wait
        } else {
            simon_circuit_sense(circuit);
        }
    }
}

// The buttons have been still for a while. A pull-up could be hiding that they were let go, so it
// is lifted for a peek, which delays no press. To go to sleep, the circuit turns wary instead.
static void review(simon_circuit *circuit)
{
    bool trusting = circuit->certainty == SIMON_RAIL_WORKED && !circuit->wary;
    if (circuit->lean_reviews > 0) {
        circuit->lean_reviews++;
        circuit->until_review = REVIEW_MS;
        circuit->left_out |= circuit->contacts;
        simon_circuit_sense(circuit);
    } else if (trusting && (circuit->peeks == MOST_PEEKS || circuit->contacts == circuit->all)) {
        circuit->wary = true;
        circuit->peeks = 0;
        simon_circuit_sense(circuit);
    } else if (trusting && circuit->rail == SIMON_TO_GND && !circuit->has_floated) {
        circuit->peeks++;
        circuit->until_review = REVIEW_MS;
        begin_reading(circuit);
    }
}

void simon_circuit_update(simon_circuit *circuit, uint16_t elapsed, uint8_t high)
{
    bool review_due = simon_timer_run(&circuit->until_review, elapsed);
    switch (circuit->phase) {
    case SIMON_CIRCUIT_STEADY:
        if (circuit->timer <= SIMON_AT_ONCE || circuit->wary ||
            simon_timer_run(&circuit->timer, elapsed)) {
            circuit->timer = SIMON_STOPPED;
            follow_levels(circuit, high);
        }
        break;
    case SIMON_CIRCUIT_CHARGING:
        if (simon_timer_run(&circuit->timer, elapsed)) {
            begin_reading(circuit);
        }
        break;
    case SIMON_CIRCUIT_READING:
        if (!circuit->on_long_wires) {
            circuit->timer = SIMON_AT_ONCE; // for a button that has moved meanwhile
        } else if (outvote_pulses(circuit)) {
            circuit->timer = STALE_LEVELS_MS;
        } else {
            circuit->phase = SIMON_CIRCUIT_CHARGING;
            circuit->timer = BETWEEN_READINGS_MS;
            break;
        }
        circuit->phase = SIMON_CIRCUIT_STEADY;
        // The reading takes an instant, so a spike may be in it. The levels are filtered.
        circuit->sensed_high =
            (circuit->sensed_high | circuit->stayed_high) & circuit->charged_high;
        note_drift(circuit);
        circuit->fell = circuit->stayed_high = 0;
        weigh_sensing(circuit);
        circuit->hands_off = false;
        break;
    }
    if (review_due) {
        review(circuit);
    }
    circuit->charged_high = high;
}

uint8_t simon_circuit_pull_ups(const simon_circuit *circuit, bool sparing)
{
    if (circuit->phase != SIMON_CIRCUIT_STEADY) {
        return circuit->all;
    }
    if (!circuit->wary) {
        return circuit->rail == SIMON_TO_GND ? circuit->all : 0;
    }
    if (sparing && circuit->sensed_high == 0) {
        return 0;
    }
    // In a lean, two quick slips can pass for floating, and a pull-up would then hide the release.
    uint8_t steadied =
        circuit->rail == SIMON_TO_5V && circuit->lean_reviews > 0 ? 0 : circuit->floating;
    return (circuit->sensed_high ^ circuit->all) | steadied;
}
