// The built-in games.
#include "simon/toy/rules.h"
#include "simon/base/rom.h"

static uint8_t forwards(const simon_round *round)
{
    return round->presses < round->sequence.length
               ? simon_sequence_step(&round->sequence, round->presses)
               : SIMON_ANSWERED;
}

static uint8_t backwards(const simon_round *round)
{
    uint8_t left = (uint8_t)(round->sequence.length - round->presses);
    return left > 0 ? simon_sequence_step(&round->sequence, (uint8_t)(left - 1)) : SIMON_ANSWERED;
}

static uint8_t forwards_and_one_more(const simon_round *round)
{
    uint8_t due = forwards(round);
    return due == SIMON_ANSWERED ? SIMON_ANY_COLOUR : due;
}

static const simon_rule rules[] SIMON_ROM = {
    [SIMON_SOLO] = {.due = forwards},
    [SIMON_REVERSE] = {.due = backwards},
    [SIMON_ADD] = {.due = forwards_and_one_more},
    [SIMON_KNOCKOUT] = {.due = forwards, .knocks_out = true},
    [SIMON_OWN_GAME] = {.due = forwards},
};

void simon_rule_load(simon_rule *rule, uint8_t game)
{
    simon_rom_copy(rule, &rules[game], sizeof *rule);
}
