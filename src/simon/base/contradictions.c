// The rules between options, made from the rows of simon_options.h.
#include "simon/base/contradictions.h"
#include "simon/base/rom.h"

// The parameters and the variables have the names that the rows use.
static const char *first_broken(const simon_config *config, const simon_settings *settings,
                                uint8_t start, uint8_t steps, bool code, bool length_given)
{
    const uint8_t solo = SIMON_SOLO, add = SIMON_ADD, knockout = SIMON_KNOCKOUT;
    const uint8_t game = settings->game, length = settings->length;
    const uint16_t seed = settings->seed;
    const bool locked = config->locked, win_pin = simon_config_has_win_pin(config);
    const bool leds = simon_config_has_leds(config);
#define SIMON_RULE(refused, whom, why)                                                             \
    if (refused) {                                                                                 \
        return SIMON_TEXT(why);                                                                    \
    }
#include "simon_options.h"
    return NULL;
}

const char *simon_contradiction(const simon_config *config, const simon_puzzle *puzzle,
                                bool length_given)
{
    return first_broken(config, &config->defaults, puzzle->start, puzzle->steps.length,
                        puzzle->is_code, length_given);
}

// With the plainest puzzle, no other rule can be broken.
const char *simon_why_never_opens(const simon_config *config, bool is_code)
{
    simon_settings game = {.game = is_code ? SIMON_SOLO : config->defaults.game};
    return first_broken(config, &game, 0, 0, is_code, false);
}
