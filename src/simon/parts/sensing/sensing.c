// When to sense the buttons again, and when to stop doubting them.
#include "simon/parts/sensing/sensing.h"

enum { TELLING_SCORE = 3 }; // leaning on the buttons scores less

uint8_t simon_sensing_read(simon_sensing *sensing, simon_toy *toy, uint16_t elapsed, uint8_t high)
{
    simon_circuit *circuit = &sensing->circuit;
    simon_rail rail = circuit->rail;
    circuit->may_bounce = toy->buttons.settling != 0;
    simon_circuit_update(circuit, elapsed, high);
    if (circuit->rail != rail) {
        simon_ask(toy, SIMON_DO_FORGET_PRESSES); // releases have been passing for them
    }
    toy->presses_in_doubt = simon_circuit_presses_in_doubt(circuit);
    return circuit->contacts;
}

static simon_timer step(simon_part *part, simon_toy *toy)
{
    simon_circuit *circuit = &((simon_sensing *)part)->circuit;
    if (toy->activity == SIMON_HELD_BACK && circuit->phase == SIMON_CIRCUIT_STEADY) {
        simon_ask(toy, SIMON_DO_START);
    } else if (simon_events_have(&toy->events, SIMON_EVENT_GAME_OVER)) {
        simon_circuit_review(circuit);
    } else if (simon_events_have(&toy->events, SIMON_EVENT_CLEARED | SIMON_EVENT_WIN |
                                                   SIMON_EVENT_STAGE_CLEARED) &&
               toy->buttons.pressed != 0 && toy->events.score >= TELLING_SCORE) {
        simon_circuit_prove(circuit);
    }
    // A code, like a lock, must get no try from a floating pin.
    if (toy->activity == SIMON_AWAITING_CODE) {
        circuit->guards_lock = circuit->on_long_wires = true;
    }
    return simon_circuit_wait(circuit);
}

// A pull-up can hide a wire that has been put back.
static void serve(simon_part *part, simon_toy *toy, simon_request *request)
{
    simon_circuit *circuit = &((simon_sensing *)part)->circuit;
    if (request->action == SIMON_DO_NEW_GAME && toy->buttons.closed != 0) {
        simon_circuit_sense(circuit);
    }
}

void simon_sensing_attach(simon_sensing *sensing, simon_toy *toy, const simon_config *config)
{
    sensing->circuit.config = config;
    sensing->circuit.all = simon_all_of(config->pins.colours);
    sensing->circuit.guards_lock = config->locked || simon_config_has_win_pin(config);
    sensing->circuit.on_long_wires |= simon_config_is_prop(config);
    simon_circuit_sense(&sensing->circuit);
    simon_take_over(toy, SIMON_HELD_BACK);
    simon_attach_last(toy, &sensing->part, step, serve);
}
