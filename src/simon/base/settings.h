// The settings. Their values are stored in EEPROM, so a new one goes after those that exist.
#ifndef SIMON_SETTINGS_H
#define SIMON_SETTINGS_H

#include "simon/base/enums.h"
#include <stdbool.h>
#include <stdint.h>

typedef enum SIMON_SMALL {
    SIMON_SOLO,
    SIMON_REVERSE,
    SIMON_ADD,
    SIMON_KNOCKOUT,
    SIMON_GAMES,
    SIMON_OWN_GAME = SIMON_GAMES, // a sketch's rule, which is never stored
} simon_game_name;

typedef enum SIMON_SMALL {
    SIMON_ARCADE,
    SIMON_STEADY,
    SIMON_CLASSIC,
    SIMON_RELAXED,
    SIMON_STYLES,
    SIMON_OWN_STYLE = SIMON_STYLES, // a sketch's, which is never stored
} simon_style_name;

typedef enum SIMON_SMALL {
    SIMON_SOUND_ON,
    SIMON_SOUND_OFF,
    SIMON_SOUND_BEEPER,
    SIMON_SOUND_BEEPER_LOW,
    SIMON_SOUNDS
} simon_sound_name;

enum { SIMON_MAX_LENGTH = 100, SIMON_RANDOM_SEED = 0 };

// Bytes and not enums, since an enum's size differs between builds.
typedef struct {
    uint8_t game;  // a simon_game_name
    uint8_t style; // a simon_style_name
    uint8_t length;
    uint8_t sound; // a simon_sound_name
    uint16_t seed;
} simon_settings;

typedef enum SIMON_SMALL {
    SIMON_SETTING_GAME,
    SIMON_SETTING_STYLE,
    SIMON_SETTING_LENGTH,
    SIMON_SETTING_SOUND,
    SIMON_SETTING_SEED,
} simon_setting;
enum { SIMON_SETTINGS = 5 };

uint16_t simon_settings_get(const simon_settings *settings, simon_setting setting);
void simon_settings_put(simon_settings *settings, simon_setting setting, uint16_t value);

// Whether a player could have chosen these. Only a sketch can give a game or a style of its own.
bool simon_settings_valid(const simon_settings *settings);

// The games for one player, which open a lock.
static inline bool simon_settings_for_one_player(const simon_settings *settings)
{
    return settings->game != SIMON_ADD && settings->game != SIMON_KNOCKOUT;
}

#endif
