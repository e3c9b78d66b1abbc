// Choices that cannot go together. make and the page refuse the same.
#ifndef SIMON_CONTRADICTIONS_H
#define SIMON_CONTRADICTIONS_H

#include "simon/base/config.h"
#include "simon/base/puzzle.h"

// Returns NULL, or else a text in flash that says why. `length_given` is false if the length is
// only the default.
const char *simon_contradiction(const simon_config *config, const simon_puzzle *puzzle,
                                bool length_given);

// Those of them that matter even to a game that is under way.
static inline bool simon_can_be_solved(const simon_config *config, const simon_puzzle *puzzle)
{
    bool must_be_won = config->locked && (simon_config_has_win_pin(config) || puzzle->has_master);
    return puzzle->is_code || (simon_config_has_leds(config) &&
                               (!must_be_won || simon_settings_for_one_player(&config->defaults)));
}

#endif
