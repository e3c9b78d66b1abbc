// The rules of each game.
#include "simon/game/rules.h"
#include "simon/base/colours.h"
#include "simon/game/random.h"

void simon_rules_start(simon_rules *rules, const simon_settings *settings, uint8_t colours)
{
    rules->game = settings->game;
    rules->winning_length = settings->length;
    if (settings->seed != SIMON_RANDOM_SEED) {
        rules->random = settings->seed;
    }
    rules->still_in = simon_all_of(colours);
    rules->score = 0;
    rules->sequence.length = 0;
}

void simon_rules_stir(simon_rules *rules, uint16_t noise)
{
    rules->random += noise;
}

uint8_t simon_rules_draw(simon_rules *rules)
{
    uint8_t colour;
    do {
        colour = simon_random_colour(&rules->random);
    } while (!(rules->still_in & simon_bit(colour)));
    return colour;
}

static void move_on_to(simon_rules *rules, uint8_t step)
{
    rules->entered = step;
    if (step < rules->sequence.length) {
        uint8_t index =
            rules->game == SIMON_REVERSE ? (uint8_t)(rules->sequence.length - 1 - step) : step;
        rules->due = simon_sequence_step(&rules->sequence, index);
    }
}

void simon_rules_extend(simon_rules *rules, uint8_t colour)
{
    simon_sequence_append(&rules->sequence, colour);
    move_on_to(rules, 0);
}

void simon_rules_extend_as_set(simon_rules *rules, const simon_puzzle *puzzle)
{
    const simon_sequence *given = &puzzle->steps;
    simon_sequence *sequence = &rules->sequence;
    if (given->length > 0) {
        rules->winning_length = given->length;
    }
    do {
        simon_sequence_append(sequence, given->length > 0
                                            ? simon_sequence_step(given, sequence->length)
                                            : simon_rules_draw(rules));
    } while (sequence->length < puzzle->start && sequence->length < rules->winning_length);
    move_on_to(rules, 0);
}

simon_verdict simon_rules_press(simon_rules *rules, uint8_t colour)
{
    if (simon_rules_round_cleared(rules)) {
        simon_rules_extend(rules, colour);
        return SIMON_RIGHT;
    }
    if (colour != rules->due) {
        return SIMON_WRONG;
    }
    move_on_to(rules, (uint8_t)(rules->entered + 1));
    if (!simon_rules_round_cleared(rules)) {
        return SIMON_RIGHT;
    }
    rules->score = rules->entered > rules->score ? rules->entered : rules->score;
    return SIMON_ROUND_CLEARED;
}

void simon_rules_knock_out(simon_rules *rules, uint8_t colour)
{
    rules->still_in &= (uint8_t)~simon_bit(colour);
}
