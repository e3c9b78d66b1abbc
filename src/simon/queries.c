// Answers for a sketch. A port that asks nothing links none of this.
#include "simon/queries.h"

// NULL unless a code is being taken, or its verdict is playing.
static const simon_code *code_in_play(const simon_toy *toy, const simon_kit *kit)
{
    if (toy->mode != SIMON_MODE_PROP) {
        return NULL;
    }
    const simon_code *code = &kit->prop->code;
    bool rests = simon_prop_rest(kit->prop) != SIMON_NOT_RESTING;
    return rests && code->phase == SIMON_CODE_ENTERING ? NULL : code;
}

simon_doing simon_doing_now(const simon_toy *toy, const simon_kit *kit)
{
    const simon_code *code = code_in_play(toy, kit);
    if (code && code->phase != SIMON_CODE_ENTERING) {
        return SIMON_DOING_ENDING;
    }
    if (code) {
        return code->entered > 0 ? SIMON_DOING_TURN : SIMON_DOING_AWAITING_CODE;
    }
    if (toy->mode != SIMON_MODE_GAME) {
        return SIMON_DOING_OTHER;
    }
    switch (toy->game.phase) {
    case SIMON_PHASE_READY:
    case SIMON_PHASE_SHOWING:
        return SIMON_DOING_OTHER;
    case SIMON_PHASE_TURN:
        return SIMON_DOING_TURN;
    default:
        return SIMON_DOING_ENDING;
    }
}

uint8_t simon_level(const simon_toy *toy, const simon_kit *kit)
{
    const simon_code *code = code_in_play(toy, kit);
    if (code) {
        return code->entered;
    }
    return toy->mode == SIMON_MODE_GAME ? toy->game.rules.sequence.length : 0;
}

uint8_t simon_pressed(const simon_toy *toy)
{
    return toy->buttons.pressed;
}

bool simon_take_game_start(simon_toy *toy, const simon_kit *kit)
{
    const simon_code *code = code_in_play(toy, kit);
    if (code) {
        return code->entered == 1 && toy->buttons.pressed != 0;
    }
    return toy->mode == SIMON_MODE_GAME && simon_game_take_start(&toy->game);
}

const simon_settings *simon_settings_in_force(const simon_toy *toy)
{
    return &toy->settings;
}

const simon_style *simon_style_in_force(const simon_toy *toy)
{
    return &toy->signaller.style;
}

uint8_t simon_record_under(const simon_toy *toy, const simon_settings *settings)
{
    return simon_store_record(&toy->store, settings);
}

bool simon_take_save(simon_toy *toy)
{
    return simon_store_take_save(&toy->store);
}

const simon_save *simon_whole_save(simon_toy *toy)
{
    return simon_store_seal(&toy->store);
}
