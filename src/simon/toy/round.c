// Drawing steps, and judging presses by the rule.
#include "simon/toy/round.h"
#include "simon/base/colours.h"
#include "simon/toy/random.h"

void simon_round_start(simon_round *round, const simon_settings *settings, uint8_t colours)
{
    round->winning_length = settings->length;
    if (settings->seed != SIMON_RANDOM_SEED) {
        round->random = settings->seed;
    }
    round->still_in = simon_all_of(colours);
    round->due = SIMON_ANSWERED;
    round->score = 0;
    round->sequence.length = 0;
}

uint8_t simon_round_draw(simon_round *round)
{
    uint8_t colour;
    do {
        colour = simon_random_colour(&round->random);
        if (round->still_in <= simon_all_of(SIMON_USUAL_COLOURS)) {
            colour /= 2;
        }
    } while (!(round->still_in & simon_bit(colour)));
    return colour;
}

static void move_on_to(simon_round *round, uint8_t presses)
{
    round->presses = presses;
    round->due = round->rule.due(round);
}

void simon_round_begin_answer(simon_round *round)
{
    move_on_to(round, 0);
}

void simon_round_extend(simon_round *round, uint8_t colour)
{
    simon_sequence_append(&round->sequence, colour);
    move_on_to(round, 0);
}

simon_verdict simon_round_press(simon_round *round, uint8_t colour)
{
    if (round->due == SIMON_ANY_COLOUR) {
        simon_round_extend(round, colour);
        return SIMON_RIGHT;
    }
    if (colour != round->due) {
        return SIMON_WRONG;
    }
    move_on_to(round, (uint8_t)(round->presses + 1));
    return round->due < SIMON_MOST_COLOURS ? SIMON_RIGHT : SIMON_ROUND_CLEARED;
}
