// The built-in games.
#ifndef SIMON_RULES_H
#define SIMON_RULES_H

#include "simon/toy/round.h"

// The rule of a simon_game_name. A part must then replace SIMON_OWN_GAME's.
void simon_rule_load(simon_rule *rule, uint8_t game);

#endif
