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
const char *simon_why_never_opens(const simon_config *config, bool is_code);

#endif
