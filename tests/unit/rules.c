// The rules and the sequence, with no time in them.
#include "simon/toy/rules.h"
#include "support/timeline.h"
#include <string.h>

static simon_round round_with(uint8_t game, const char *steps)
{
    simon_round round = {0};
    simon_rule_load(&round.rule, game);
    simon_round_start(&round, &(simon_settings){.game = game, .seed = SEED}, SIMON_USUAL_COLOURS);
    for (; *steps; steps++) {
        simon_round_extend(&round, (uint8_t)(*steps - '1'));
    }
    return round;
}

// `verdicts` has W for wrong, R for right and C for a cleared round.
static void expect_verdicts(simon_round *round, const char *presses, const char *verdicts)
{
    static const char letters[] = {
        [SIMON_WRONG] = 'W', [SIMON_RIGHT] = 'R', [SIMON_ROUND_CLEARED] = 'C'};
    for (; *presses; presses++, verdicts++) {
        assert_int_equal(letters[simon_round_press(round, (uint8_t)(*presses - '1'))], *verdicts);
    }
}

static void expect_seed(uint16_t seed, const char *steps)
{
    simon_round round = {.random = 12345};
    simon_round_start(&round, &(simon_settings){.seed = seed}, SIMON_USUAL_COLOURS);
    for (; *steps; steps++) {
        assert_int_equal(simon_round_draw(&round) + '1', *steps);
    }
}

// Builders rely on these. If this fails, mend the generator and leave the test alone.
TEST(a_seed_keeps_its_sequence_for_ever)
{
    expect_seed(SEED, SEQUENCE);
    expect_seed(1, "21223213121223321332144111134113334311423321314431");
    expect_seed(65535, "13324243121132412132232213243131334331112444432311");
}

TEST(a_hundred_steps_overwrite_an_older_sequence)
{
    simon_sequence sequence;
    memset(&sequence, 0xB4, sizeof sequence);
    sequence.length = 0;
    for (int step = 0; step < 100; step++) {
        simon_sequence_append(&sequence, (uint8_t)(SEQUENCE[step] - '1'));
    }
    assert_int_equal(sequence.length, 100);
    for (uint8_t step = 0; step < 100; step++) {
        assert_int_equal(simon_sequence_step(&sequence, step) + '1', SEQUENCE[step]);
    }
}

TEST(of_all_answers_only_the_right_one_clears)
{
    const unsigned right[] = {[SIMON_SOLO] = 0x1323,
                              [SIMON_REVERSE] = 0x3231,
                              [SIMON_ADD] = 0x1323,
                              [SIMON_KNOCKOUT] = 0x1323};
    for (uint8_t game = 0; game < 4; game++) {
        for (unsigned answer = 0; answer < 256; answer++) {
            simon_round round = round_with(game, "2434");
            uint8_t verdict = SIMON_RIGHT;
            unsigned pressed = 0; // a hex digit for each press, counted from 0
            for (unsigned rest = answer; verdict == SIMON_RIGHT; rest /= 4) {
                pressed = pressed * 16 + rest % 4;
                verdict = simon_round_press(&round, rest % 4);
            }
            assert_int_equal(verdict, pressed == right[game] ? SIMON_ROUND_CLEARED : SIMON_WRONG);
        }
    }
}

TEST(in_add_the_press_after_a_round_is_the_next_step)
{
    simon_round round = round_with(SIMON_ADD, "2");
    expect_verdicts(&round,
                    "24"
                    "244"
                    "2441"
                    "2442",
                    "CR"
                    "RCR"
                    "RRCR"
                    "RRRW");
}

TEST(just_the_colours_still_in_are_drawn)
{
    for (unsigned left = 1; left <= ALL_LEDS; left++) {
        simon_round round = round_with(SIMON_KNOCKOUT, "");
        round.still_in = (uint8_t)left;
        unsigned drawn = 0;
        for (int draw = 0; draw < 1000; draw++) {
            drawn |= 1U << simon_round_draw(&round);
        }
        assert_int_equal(drawn, left);
        assert_int_equal(simon_round_one_left(&round), __builtin_popcount(left) == 1);
    }
}

TEST(three_colours_get_a_seeds_sequence_without_its_fours)
{
    simon_round round = {0};
    simon_round_start(&round, &(simon_settings){.seed = SEED}, 3);
    for (const char *step = SEQUENCE; *step; step++) {
        if (*step != '4') {
            assert_int_equal(simon_round_draw(&round) + '1', *step);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seed_keeps_its_sequence_for_ever),
        cmocka_unit_test(a_hundred_steps_overwrite_an_older_sequence),
        cmocka_unit_test(of_all_answers_only_the_right_one_clears),
        cmocka_unit_test(in_add_the_press_after_a_round_is_the_next_step),
        cmocka_unit_test(just_the_colours_still_in_are_drawn),
        cmocka_unit_test(three_colours_get_a_seeds_sequence_without_its_fours),
    };
    return cmocka_run_group_tests_name("rules", tests, NULL, NULL);
}
