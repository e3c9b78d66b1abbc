// The table of commands, and their replies.
#include "simon/parts/console/commands.h"
#include "simon/base/rom.h"
#include "simon/parts/console/setting_words.h"
#include <stddef.h>

typedef enum SIMON_SMALL {
    HELP,
    STATUS,
    SCORES,
    SET,
    CLEAR,
    RESET,
    NEW,
    LAST,
    LONGEST,
    CHECK,
    FOLLOW,
    COMMANDS
} command;

// clang-format off
static const struct {
    char first_word[sizeof "longest"];
    char second_word[sizeof "settings"];
    bool allowed_when_locked;
    bool needs_the_lights;
    uint8_t action; // a simon_action
} table[COMMANDS] SIMON_ROM = {
    [HELP]    = {"help",    "",         true,  false, SIMON_DO_NOTHING},
    [STATUS]  = {"status",  "",         true,  false, SIMON_DO_NOTHING},
    [SCORES]  = {"scores",  "",         true,  false, SIMON_DO_NOTHING},
    [SET]     = {"set",     "",         false, false, SIMON_DO_NOTHING},
    [CLEAR]   = {"clear",   "scores",   false, false, SIMON_DO_CLEAR_RECORDS},
    [RESET]   = {"reset",   "settings", false, false, SIMON_DO_NEW_GAME},
    [NEW]     = {"new",     "",         false, true,  SIMON_DO_NEW_GAME},
    [LAST]    = {"last",    "",         false, true,  SIMON_DO_REPLAY_LAST},
    [LONGEST] = {"longest", "",         false, true,  SIMON_DO_REPLAY_LONGEST},
    [CHECK]   = {"check",   "",         true,  true,  SIMON_DO_CHECK_WIRING},
    [FOLLOW]  = {"follow",  "",         true,  false, SIMON_DO_NOTHING},
};
// clang-format on

static const char help_when_locked[] SIMON_ROM = "help, status, scores\n";
static const char help[] SIMON_ROM = "help, status, scores, clear scores, reset settings\n"
                                     "new: new game\n"
                                     "last, longest: replay\n";
static const char help_for_all[] SIMON_ROM = "follow: tell each change\n";

enum { RECORDS = SIMON_RECORD_GAMES * SIMON_RECORD_STYLES };

static bool has_a_record(const simon_store *store)
{
    for (uint8_t game = 0; game < SIMON_RECORD_GAMES; game++) {
        for (uint8_t style = 0; style < SIMON_RECORD_STYLES; style++) {
            if (store->data.records[game][style] > 0) {
                return true;
            }
        }
    }
    return store->data.own_rule_record > 0;
}

void simon_commands_list_on(simon_commands *commands, simon_printer *printer,
                            const simon_store *store)
{
    uint8_t index = (uint8_t)(RECORDS - commands->records_left--);
    uint8_t game = index / SIMON_RECORD_STYLES;
    uint8_t column = index % SIMON_RECORD_STYLES;
    uint8_t record = store->data.records[game][column];
    if (record > 0) {
        uint8_t style = column == SIMON_RECORD_OF_OTHER_STYLES ? SIMON_OWN_STYLE : column;
        simon_print_word(printer, SIMON_TEXT("%w "), simon_game_words[game]);
        simon_print_word(printer, SIMON_TEXT("%w: "), simon_style_words[style]);
        simon_print_number(printer, SIMON_TEXT("%N\n"), record);
    }
    if (commands->records_left == 0 && store->data.own_rule_record > 0) {
        simon_print_number(printer, SIMON_TEXT("own rule: %N\n"), store->data.own_rule_record);
    }
}

// Returns NULL, or else the cause of an error.
static const char *parse(const simon_view *view, const char *line, command *found,
                         simon_request *choice)
{
    uint8_t row = 0;
    while (!simon_words_take(&line, table[row].first_word)) {
        if (++row == COMMANDS) {
            return SIMON_TEXT("unknown command; type help\n");
        }
    }
    *found = (command)row;
    if (view->config->locked && !simon_rom_byte(&table[row].allowed_when_locked)) {
        return SIMON_TEXT("this board is locked\n");
    }
    bool has_second_word = simon_rom_byte(table[row].second_word) != '\0';
    if (has_second_word && !simon_words_take(&line, table[row].second_word)) {
        return SIMON_TEXT("type clear scores or reset settings\n");
    }
    const char *cause = row == SET ? simon_setting_take(&line, choice) : NULL;
    if (cause) {
        return cause;
    }
    if (!simon_words_at_end(&line)) {
        return SIMON_TEXT("too many words\n");
    }
    if (row == CHECK && !view->check) {
        return SIMON_TEXT("this sketch has no check\n");
    }
    if ((row == LAST || row == LONGEST) && view->toy->game.last_score == 0) {
        return SIMON_TEXT("no game has scored yet\n");
    }
    return NULL;
}

void simon_commands_run(simon_commands *commands, simon_printer *printer, const simon_view *view,
                        const char *line)
{
    if (simon_words_at_end(&line)) {
        return;
    }
    command found;
    simon_request choice = {0};
    const char *cause = parse(view, line, &found, &choice);
    if (cause) {
        simon_print(printer, SIMON_TEXT("Error: "));
        simon_print(printer, cause);
        return;
    }
    const char *resting = simon_now_resting(view->toy);
    if (resting && simon_rom_byte(&table[found].needs_the_lights)) {
        simon_print(printer, SIMON_TEXT("Error: not while it is "));
        simon_print(printer, resting);
        simon_print(printer, SIMON_TEXT("\n"));
        return;
    }
    switch (found) {
    case HELP:
        simon_print(printer, view->config->locked ? help_when_locked : help);
        if (view->check) {
            simon_print(printer, SIMON_TEXT("check: test the wiring\n"));
        }
        simon_print(printer, help_for_all);
        if (view->config->locked) {
            break;
        }
        simon_print(printer, SIMON_TEXT("set NAME VALUE, where\n"));
        for (uint8_t setting = 0; setting < SIMON_SETTINGS; setting++) {
            simon_setting_explain(printer, setting);
        }
        break;
    case STATUS:
        for (uint8_t setting = 0; setting < SIMON_SETTINGS; setting++) {
            simon_setting_print(printer, setting,
                                simon_settings_get(&view->toy->settings, setting));
        }
        break;
    case SCORES:
        if (has_a_record(view->store)) {
            commands->records_left = RECORDS;
        } else {
            simon_print(printer, SIMON_TEXT("No scores yet\n"));
        }
        break;
    case SET:
        simon_setting_print(printer, choice.setting, choice.value);
        simon_choose(view->toy, choice.setting, choice.value);
        break;
    case CLEAR:
        simon_print(printer, SIMON_TEXT("Scores cleared\n"));
        break;
    case RESET:
        simon_print(printer, SIMON_TEXT("Settings reset\n"));
        view->toy->settings = view->config->defaults;
        if (view->stored_defaults) {
            simon_store_save_settings(view->store, view->stored_defaults);
        }
        break;
    case FOLLOW:
        commands->followed = true;
        commands->told.word = NULL;
        break;
    default:
        break;
    }
    simon_ask(view->toy, simon_rom_byte(&table[found].action));
}
