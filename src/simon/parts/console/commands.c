// The commands' words, and those commands that even a locked board takes.
#include "simon/parts/console/commands.h"
#include "simon/base/rom.h"
#include "simon/parts/console/setting_words.h"
#include <stddef.h>

// clang-format off
static const simon_word words[SIMON_COMMANDS] SIMON_ROM = {
    [SIMON_COMMAND_HELP]   = "help",   [SIMON_COMMAND_STATUS]  = "status", [SIMON_COMMAND_SCORES] = "scores",
    [SIMON_COMMAND_CHECK]  = "check",  [SIMON_COMMAND_FOLLOW]  = "follow", [SIMON_COMMAND_SET]    = "set",
    [SIMON_COMMAND_CLEAR]  = "clear",  [SIMON_COMMAND_RESET]   = "reset",  [SIMON_COMMAND_NEW]    = "new",
    [SIMON_COMMAND_LAST]   = "last",   [SIMON_COMMAND_LONGEST] = "longest",
};
// clang-format on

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

const char *simon_commands_expect_end(const char *rest)
{
    return simon_words_at_end(&rest) ? NULL : SIMON_TEXT("too many words\n");
}

const char *simon_commands_expect_awake(const simon_toy *toy)
{
    return toy->rests == 0 ? NULL : SIMON_TEXT("not while it is %w\n");
}

static const char *start_check(const simon_view *view)
{
    const char *cause = view->check ? simon_commands_expect_awake(view->toy)
                                    : SIMON_TEXT("this sketch has no check\n");
    if (!cause) {
        simon_ask(view->toy, SIMON_DO_CHECK_WIRING);
    }
    return cause;
}

const char *simon_commands_run(simon_commands *commands, simon_printer *printer,
                               const simon_view *view, const char *line)
{
    uint8_t command;
    bool is_locked = view->config->locked || !commands->change;
    if (!simon_words_take_one_of(&line, words, SIMON_COMMANDS, &command)) {
        return simon_words_at_end(&line) ? NULL : SIMON_TEXT("unknown command; type help\n");
    }
    if (command >= SIMON_COMMAND_SET) {
        return is_locked ? SIMON_TEXT("this board is locked\n")
                         : commands->change(printer, view, (simon_command)command, line);
    }
    const char *cause = simon_commands_expect_end(line);
    if (cause) {
        return cause;
    }
    switch (command) {
    case SIMON_COMMAND_HELP:
        if (!is_locked) {
            return commands->change(printer, view, SIMON_COMMAND_HELP, line);
        }
        simon_print(printer, SIMON_TEXT("help, status, scores\n"));
        if (view->check) {
            simon_print(printer, SIMON_TEXT("check: test the wiring\n"));
        }
        simon_print(printer, SIMON_TEXT("follow: tell each change\n"));
        break;
    case SIMON_COMMAND_STATUS:
        for (uint8_t setting = 0; setting < SIMON_SETTINGS; setting++) {
            simon_setting_print(printer, setting,
                                simon_settings_get(&view->toy->settings, setting));
        }
        break;
    case SIMON_COMMAND_SCORES:
        if (has_a_record(view->store)) {
            commands->records_left = RECORDS;
        } else {
            simon_print(printer, SIMON_TEXT("No scores yet\n"));
        }
        break;
    case SIMON_COMMAND_CHECK:
        return start_check(view);
    case SIMON_COMMAND_FOLLOW:
        commands->followed = true;
        commands->told.word = NULL;
        break;
    }
    return NULL;
}
