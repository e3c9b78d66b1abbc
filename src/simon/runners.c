// Shows the toy to its puzzle and its prop, on the dispatcher's behalf.
#include "simon/simon.h"

void simon_run_puzzle(simon_toy *toy, const simon_kit *kit)
{
    simon_game_next_round_as_set(&toy->game, &toy->signaller, kit->puzzle);
}

simon_action simon_run_prop(simon_toy *toy, const simon_kit *kit, simon_events *events,
                            uint16_t elapsed, const simon_readings *readings)
{
    const simon_stage stage = {
        .config = kit->config,
        .code = simon_puzzle_code(kit->puzzle),
        .circuit = &toy->circuit,
        .signaller = &toy->signaller,
        .in_charge = toy->mode == SIMON_MODE_PROP,
        .pressed = toy->buttons.pressed,
        .arm_pin_high = readings->arm_pin_high,
        .solitary = simon_settings_solitary(&toy->settings),
        .untimed_turn = toy->mode == SIMON_MODE_GAME && toy->game.phase == SIMON_PHASE_TURN &&
                        toy->signaller.style.limit_ms == 0,
    };
    simon_action action = simon_prop_update(kit->prop, &stage, events, elapsed);
    // A prop at rest loses no game, which is what else would end a wrong guess at its buttons.
    bool pressed_at_rest = stage.pressed != 0 && stage.in_charge && !toy->signaller.playing;
    if (action == SIMON_DO_START_AFRESH || pressed_at_rest) {
        simon_circuit_sense(&toy->circuit);
    }
    return action;
}
