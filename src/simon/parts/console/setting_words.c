// The words for each setting and its values.
#include "simon/parts/console/setting_words.h"
#include "simon/base/rom.h"
#include <stddef.h>

// clang-format off
const simon_word simon_game_words[] SIMON_ROM = {
    [SIMON_SOLO] = "solo", [SIMON_REVERSE] = "reverse", [SIMON_ADD] = "add",
    [SIMON_KNOCKOUT] = "knockout", [SIMON_OWN_GAME] = "own",
};
static const char game_help[] SIMON_ROM = "game takes solo, reverse, add or knockout\n";

const simon_word simon_style_words[] SIMON_ROM = {
    [SIMON_ARCADE] = "arcade", [SIMON_STEADY] = "steady", [SIMON_CLASSIC] = "classic",
    [SIMON_RELAXED] = "relaxed", [SIMON_OWN_STYLE] = "own",
};
static const char style_help[] SIMON_ROM = "style takes arcade, steady, classic or relaxed\n";

static const simon_word sound_words[SIMON_SOUNDS] SIMON_ROM = {
    [SIMON_SOUND_ON] = "on", [SIMON_SOUND_OFF] = "off", [SIMON_SOUND_BEEPER] = "beeper",
    [SIMON_SOUND_BEEPER_LOW] = "beeper-low",
};
static const char sound_help[] SIMON_ROM = "sound takes on, off, beeper or beeper-low\n";

static const simon_word names[SIMON_SETTINGS] SIMON_ROM = {
    [SIMON_SETTING_GAME] = "game", [SIMON_SETTING_STYLE] = "style",
    [SIMON_SETTING_LENGTH] = "length", [SIMON_SETTING_SOUND] = "sound",
    [SIMON_SETTING_SEED] = "seed",
};
// clang-format on
static const char names_help[] SIMON_ROM = "set takes game, style, length, sound or seed\n";
static const char length_help[] SIMON_ROM = "length takes 1 to 100\n";
static const char seed_help[] SIMON_ROM = "seed takes random or 1 to 65535\n";
static const char random_word[] SIMON_ROM = "random";

static const char *help_of(simon_setting setting)
{
    static const char *const helps[SIMON_SETTINGS] SIMON_ROM = {[SIMON_SETTING_GAME] = game_help,
                                                                [SIMON_SETTING_STYLE] = style_help,
                                                                [SIMON_SETTING_LENGTH] =
                                                                    length_help,
                                                                [SIMON_SETTING_SOUND] = sound_help,
                                                                [SIMON_SETTING_SEED] = seed_help};
    const char *help;
    simon_rom_copy(&help, &helps[setting], sizeof help);
    return help;
}

static bool take_word(const char **line, const simon_word *words, uint8_t count, uint16_t *value)
{
    uint8_t index = 0;
    bool taken = simon_words_take_one_of(line, words, count, &index);
    *value = index;
    return taken;
}

static bool take_value(const char **line, simon_setting setting, uint16_t *value)
{
    switch (setting) {
    case SIMON_SETTING_GAME:
        return take_word(line, simon_game_words, SIMON_GAMES, value);
    case SIMON_SETTING_STYLE:
        return take_word(line, simon_style_words, SIMON_STYLES, value);
    case SIMON_SETTING_LENGTH:
        return simon_words_take_number(line, value) && *value <= SIMON_MAX_LENGTH;
    case SIMON_SETTING_SOUND:
        return take_word(line, sound_words, SIMON_SOUNDS, value);
    case SIMON_SETTING_SEED:
        break;
    }
    *value = SIMON_RANDOM_SEED;
    return simon_words_take(line, random_word) || simon_words_take_number(line, value);
}

const char *simon_setting_take(const char **line, simon_request *choice)
{
    uint8_t name;
    if (!simon_words_take_one_of(line, names, SIMON_SETTINGS, &name)) {
        return names_help;
    }
    choice->setting = (simon_setting)name;
    return take_value(line, choice->setting, &choice->value) ? NULL : help_of(choice->setting);
}

void simon_setting_print(simon_printer *printer, simon_setting setting, uint16_t value)
{
    switch (setting) {
    case SIMON_SETTING_GAME:
        simon_print_word(printer, SIMON_TEXT("game: %w\n"), simon_game_words[value]);
        break;
    case SIMON_SETTING_STYLE:
        simon_print_word(printer, SIMON_TEXT("style: %w\n"), simon_style_words[value]);
        break;
    case SIMON_SETTING_LENGTH:
        simon_print_number(printer, SIMON_TEXT("length: %N\n"), value);
        break;
    case SIMON_SETTING_SOUND:
        simon_print_word(printer, SIMON_TEXT("sound: %w\n"), sound_words[value]);
        break;
    case SIMON_SETTING_SEED:
        if (value == SIMON_RANDOM_SEED) {
            simon_print(printer, SIMON_TEXT("seed: random\n"));
        } else {
            simon_print_number(printer, SIMON_TEXT("seed: %N\n"), value);
        }
        break;
    }
}

void simon_setting_explain(simon_printer *printer, simon_setting setting)
{
    simon_print(printer, help_of(setting));
}
