// Checking the options block, as make did before the build. tests/options/cases.txt tests both.
#include "block.h"
#include "image.h"
#include "pin.h"
#include "simon/base/contradictions.h"
#include <avr/pgmspace.h>
#include <stddef.h>
#include <util/crc16.h>

#if !OPTION_BATTERY
simon_config config;
simon_puzzle puzzle;

// Over data followed by its own CRC, this CRC gives 0.
static bool is_whole(void)
{
    uint16_t crc = 0xFFFF;
    for (uint8_t offset = 0; offset < sizeof block; offset++) {
        crc = _crc_ccitt_update(crc, pgm_read_byte((const uint8_t *)&block + offset));
    }
    return crc == 0;
}

// It reads the flash, since a bool that holds 2 cannot be asked.
static bool is_within(uint8_t offset, uint8_t size, uint16_t least, uint16_t most)
{
    const uint8_t *member = (const uint8_t *)&block + offset;
    uint16_t value = size == 1 ? pgm_read_byte(member) : pgm_read_word(member);
    return size == 0 || (value >= least && value <= most);
}

// Pins and steps have checks of their own, below.
static bool is_in_range(void)
{
#define AT(part, member, offset, size) offsetof(options_block, part) + (offset), size
#define NOWHERE() 0, 0
#define NINTH(a, b, c, d, e, f, g, h, ninth, ...) ninth // counts up to eight words
#define ONE_OF(...) 0, NINTH(__VA_ARGS__, 7, 6, 5, 4, 3, 2, 1, 0, 0)
#define FLAG() 0, 1
#define NUMBER(least, most) least, most
#define NUMBER_OR(least, most, word) 0, most
#define ANY() 0, UINT16_MAX
#define PIN_LIST(...) ANY()
#define PIN_LIST_OR(...) ANY()
#define STEP_LIST(...) ANY()
#define STAGE_LIST(...) ANY()
#define SIMON_DERIVED(kind, place) is_within(place, kind) &&
#define SIMON_OPTION(name, group, kind, place, ...) is_within(place, kind) &&
    return
#include "simon_options.h"
        true;
}

static bool parts_agree(const simon_pins *pins)
{
    if (pins->colours < SIMON_FEWEST_COLOURS || pins->colours > SIMON_MOST_COLOURS) {
        return false;
    }
    for (uint8_t colour = 0; colour < SIMON_MOST_COLOURS; colour++) {
        bool missing = colour >= pins->colours;
        if ((pins->leds[colour] == SIMON_NO_PIN) != (missing || !simon_config_has_leds(&config)) ||
            (pins->buttons[colour] == SIMON_NO_PIN) != missing) {
            return false;
        }
    }
    return pins->buzzer != SIMON_NO_PIN || pins->buzzer_second == SIMON_NO_PIN;
}

static bool puzzle_fits(void)
{
    uint8_t stages = 1;
    for (uint8_t index = 0; index < puzzle.steps.length; index++) {
        bool ends_stage = simon_sequence_step(&puzzle.steps, index) >= SIMON_ENDS_STAGE;
        if (simon_puzzle_colour(&puzzle, index) >= config.pins.colours ||
            (ends_stage && (!puzzle.is_code || index + 1 == puzzle.steps.length ||
                            ++stages > SIMON_MOST_STAGES))) {
            return false;
        }
    }
    return !puzzle.is_code || puzzle.steps.length > 0;
}

// These two return NULL, or else a cause in flash.
static const char *fault_of_choices(void)
{
    if (!is_in_range()) {
        return PSTR("one is out of range");
    }
    bool agree =
        parts_agree(&config.pins) && puzzle_fits() && !simon_contradiction(&config, &puzzle, false);
    return agree ? NULL : PSTR("they do not agree");
}

static const char *fault_of_pin(uint8_t number, uint8_t part)
{
    if (number < PIN_D2 || number >= PINS) {
        return PSTR("%p cannot be used");
    }
    if (number == PIN_D13 && !simon_part_may_blink(part)) {
        return PSTR("%p can only be an LED or the buzzer");
    }
    for (uint8_t earlier = 0; earlier < part; earlier++) {
        if (simon_pin_of_part(&config.pins, earlier) == number) {
            return PSTR("%p is used twice");
        }
    }
    return NULL;
}

bool block_load(simon_printer *printer)
{
    memcpy_P(&config, &block.config, sizeof config);
    memcpy_P(&puzzle, &block.puzzle, sizeof puzzle);
    const char *cause = is_whole() ? fault_of_choices() : PSTR("they are damaged");
    uint8_t number = SIMON_NO_PIN;
    for (uint8_t part = 0; !cause && part < SIMON_PARTS; part++) {
        number = simon_pin_of_part(&config.pins, part);
        cause = number == SIMON_NO_PIN ? NULL : fault_of_pin(number, part);
    }
    if (cause) {
        simon_printer_init(printer, &config);
        simon_print(printer, PSTR("Error: bad options in this image: "));
        simon_print_values(printer, cause, number, 0);
        simon_print(printer, PSTR(".\n  Make it again, and flash that.\n"));
    }
    return !cause;
}
#endif
