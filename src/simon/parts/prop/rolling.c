// Comparing the latest presses with the start of a stage.
#include "simon/parts/prop/rolling.h"

static uint8_t before(uint8_t place)
{
    return (uint8_t)((place == 0 ? SIMON_MAX_LENGTH : place) - 1);
}

// It looks at them all, so that a near miss takes as many cycles as a far one.
static bool ends_in(const simon_rolling *rolling, const simon_code *code, uint8_t steps)
{
    uint8_t differences = 0;
    uint8_t place = rolling->next;
    for (uint8_t index = (uint8_t)(code->stage.first + steps); index > code->stage.first;) {
        place = before(place);
        differences |= (uint8_t)(simon_unpack(rolling->latest, place) ^
                                 simon_puzzle_colour(code->puzzle, --index));
    }
    return differences == 0;
}

static bool clears(simon_judge *judge, const simon_code *code, uint8_t colour)
{
    simon_rolling *rolling = (simon_rolling *)judge;
    simon_pack(rolling->latest, rolling->next, colour);
    if (++rolling->next == SIMON_MAX_LENGTH) {
        rolling->next = 0;
    }
    return code->entered == code->stage.length && ends_in(rolling, code, code->entered);
}

static uint8_t steps_right(const simon_judge *judge, const simon_code *code)
{
    uint8_t steps = code->entered;
    while (!ends_in((const simon_rolling *)judge, code, steps)) {
        steps--;
    }
    return steps;
}

void simon_rolling_attach(simon_rolling *rolling, simon_code *code)
{
    rolling->judge = (simon_judge){clears, steps_right};
    code->judge = &rolling->judge;
}
