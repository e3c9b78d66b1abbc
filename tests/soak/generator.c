// Whether colours, and pairs of them, come equally often.
#include "../unit/support/rig.h"
#include "support/campaign.h"

enum { DRAWS = 40000 };

// Pearson's chi-square against equal shares.
static double chi_square(const unsigned *counts, unsigned cells, unsigned total)
{
    double share = (double)total / cells;
    double sum = 0;
    for (unsigned cell = 0; cell < cells; cell++) {
        sum += (counts[cell] - share) * (counts[cell] - share) / share;
    }
    return sum;
}

// Fair dice pass each limit 999 times in 1000.
static void expect_uniform(const char *what, uint8_t (*draw)(void))
{
    unsigned colours[4] = {0};
    unsigned pairs[16] = {0};
    for (unsigned pair = 0; pair < DRAWS / 2; pair++) {
        uint8_t first = draw();
        uint8_t second = draw();
        colours[first]++;
        colours[second]++;
        pairs[first * 4 + second]++;
    }
    double of_colours = chi_square(colours, 4, DRAWS);
    double of_pairs = chi_square(pairs, 16, DRAWS / 2);
    print_message(
        "Generator, %d %s: chi-square %.1f for colours (limit 16.3), %.1f for pairs (limit 37.7)\n",
        DRAWS, what, of_colours, of_pairs);
    assert_true(of_colours < 16.3 && of_pairs < 37.7);
}

static simon_round round;

static uint8_t next_step(void)
{
    return simon_round_draw(&round);
}

static uint8_t first_step_of_next_seed(void)
{
    static uint16_t seed;
    seed++;
    simon_round_start(&round, &(simon_settings){.seed = seed}, SIMON_USUAL_COLOURS);
    return simon_round_draw(&round);
}

// With no noise and no press, so that only the store tells one power-up from the next.
static uint8_t first_step_of_next_power_up(void)
{
    rig_power_on(rig_config((simon_settings){.style = SIMON_STEADY, .length = 100}), false);
    rig_run(500);
    assert_int_not_equal(rig.output.lit, 0);
    return (uint8_t)__builtin_ctz(rig.output.lit);
}

TEST(steps_are_uniform)
{
    simon_round_start(&round, &(simon_settings){.seed = 1}, SIMON_USUAL_COLOURS);
    expect_uniform("steps", next_step);
}

TEST(successive_seeds_open_uniformly)
{
    expect_uniform("seeds", first_step_of_next_seed);
}

TEST(successive_power_ups_open_uniformly)
{
    eeprom_fill(EEPROM_BLANK);
    expect_uniform("power-ups", first_step_of_next_power_up);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(steps_are_uniform),
        cmocka_unit_test(successive_seeds_open_uniformly),
        cmocka_unit_test(successive_power_ups_open_uniformly),
    };
    return cmocka_run_group_tests_name("generator", tests, NULL, NULL);
}
