// The rules between options, made from the rows of simon_options.h.
#include "simon/base/contradictions.h"
#include "simon/base/rom.h"

// The variables have the names that the rows use.
// NOLINTNEXTLINE(*cognitive-complexity): it is a flat list
const char *simon_contradiction(const simon_config *config, const simon_puzzle *puzzle,
                                bool length_given)
{
    const uint8_t solo = SIMON_SOLO, add = SIMON_ADD, knockout = SIMON_KNOCKOUT;
    const uint8_t game = config->defaults.game, length = config->defaults.length;
    const uint16_t seed = config->defaults.seed;
    const bool locked = config->locked, win_pin = simon_config_has_win_pin(config);
    const bool leds = simon_config_has_leds(config);
    const uint8_t start = puzzle->start, steps = puzzle->steps.length, tries = puzzle->tries;
    const bool code = puzzle->is_code, code_entry = puzzle->rolling, master = puzzle->has_master;
#define SIMON_RULE(refused, whom, why)                                                             \
    if (refused) {                                                                                 \
        return SIMON_TEXT(why);                                                                    \
    }
#include "simon_options.h"
    return NULL;
}
