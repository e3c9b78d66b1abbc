// The built-in styles.
#include "simon/toy/style.h"
#include "simon/base/rom.h"

static const simon_style styles[SIMON_STYLES] SIMON_ROM = {
    [SIMON_ARCADE] = {.hz = {262, 330, 392, 523, 659, 784, 1047, 1319},
                      .failure_hz = 150,
                      .limit_ms = 4000,
                      .paces = {{4, SIMON_MS(600), SIMON_MS(100)},
                                {9, SIMON_MS(400), SIMON_MS(80)},
                                {SIMON_MAX_LENGTH, SIMON_MS(250), SIMON_MS(60)}},
                      .pause = SIMON_MS(600),
                      .press = SIMON_MS(200),
                      .failure = SIMON_MS(200),
                      .failure_flashes = 3,
                      .greets = true,
                      .restarts = true},
    [SIMON_STEADY] = {.hz = {200, 300, 400, 500, 600, 700, 800, 900},
                      .failure_hz = 200,
                      .paces = {{SIMON_MAX_LENGTH, SIMON_MS(250), SIMON_MS(250)}},
                      .pause = SIMON_MS(500),
                      .press = SIMON_MS(200),
                      .sound = SIMON_MS(150),
                      .failure = SIMON_MS(300),
                      .failure_flashes = 3,
                      .restarts = true},
    [SIMON_CLASSIC] = {.hz = {415, 310, 252, 209, 504, 620, 830, 1008},
                       .failure_hz = 42,
                       .limit_ms = 3000,
                       .paces = {{5, SIMON_MS(420), SIMON_MS(50)},
                                 {13, SIMON_MS(320), SIMON_MS(50)},
                                 {SIMON_MAX_LENGTH, SIMON_MS(220), SIMON_MS(50)}},
                       .pause = SIMON_MS(800),
                       .press = SIMON_MS(100),
                       .failure = SIMON_MS(1500),
                       .failure_flashes = 1},
    [SIMON_RELAXED] = {.hz = {262, 392, 587, 880, 988, 1175, 1319, 1568},
                       .failure_hz = 150,
                       .paces = {{SIMON_MAX_LENGTH, SIMON_MS(800), SIMON_MS(300)}},
                       .pause = SIMON_MS(1200),
                       .press = SIMON_MS(300),
                       .failure = SIMON_MS(1500),
                       .failure_flashes = 1,
                       .greets = true},
};

void simon_style_choose(simon_style_in_force *style, simon_style_name name, const simon_style *own)
{
    style->is_own = name == SIMON_OWN_STYLE;
    style->at = style->is_own ? own : &styles[name];
}

uint8_t simon_style_byte(const simon_style_in_force *style, uint8_t offset)
{
    const uint8_t *byte = (const uint8_t *)style->at + offset;
    return style->is_own ? *byte : simon_rom_byte(byte);
}

uint16_t simon_style_word(const simon_style_in_force *style, uint8_t offset)
{
    return (uint16_t)(simon_style_byte(style, offset) +
                      256U * simon_style_byte(style, (uint8_t)(offset + 1)));
}

void simon_style_load(simon_style *style, simon_style_name name)
{
    simon_rom_copy(style, &styles[name], sizeof *style);
}
