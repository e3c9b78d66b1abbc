// Setting, clearing, starting and replaying.
#include "simon/parts/console/changes.h"
#include "simon/base/rom.h"
#include "simon/parts/console/setting_words.h"

static void list(simon_printer *printer)
{
    simon_print(printer, SIMON_TEXT("help, status, scores, clear scores, reset settings\n"
                                    "new: new game\n"
                                    "last, longest: replay\n"
                                    "check: test the wiring\n"
                                    "follow: tell each change\n"
                                    "set NAME VALUE, where\n"));
    for (uint8_t setting = 0; setting < SIMON_SETTINGS; setting++) {
        simon_setting_explain(printer, setting);
    }
}

// Returns NULL, or else the cause of an error.
static const char *take_rest(simon_command command, const char *rest, simon_request *choice)
{
    const char *cause = command == SIMON_COMMAND_SET ? simon_setting_take(&rest, choice) : NULL;
    if ((command == SIMON_COMMAND_CLEAR && !simon_words_take(&rest, SIMON_TEXT("scores"))) ||
        (command == SIMON_COMMAND_RESET && !simon_words_take(&rest, SIMON_TEXT("settings")))) {
        return SIMON_TEXT("type clear scores or reset settings\n");
    }
    return cause ? cause : simon_commands_expect_end(rest);
}

static const char *change(simon_printer *printer, const simon_view *view, simon_command command,
                          const char *rest)
{
    simon_toy *toy = view->toy;
    simon_request choice = {.action = SIMON_DO_NEW_GAME};
    const char *cause = take_rest(command, rest, &choice);
    if (cause) {
        return cause;
    }
    switch (command) {
    case SIMON_COMMAND_HELP:
        list(printer);
        return NULL;
    case SIMON_COMMAND_SET:
        simon_setting_print(printer, choice.setting, choice.value);
        simon_choose(toy, choice.setting, choice.value);
        return NULL;
    case SIMON_COMMAND_CLEAR:
        simon_print(printer, SIMON_TEXT("Scores cleared\n"));
        choice.action = SIMON_DO_CLEAR_RECORDS;
        break;
    case SIMON_COMMAND_RESET:
        simon_print(printer, SIMON_TEXT("Settings reset\n"));
        toy->settings = view->config->defaults;
        if (view->stored_defaults) {
            simon_store_save_settings(view->store, view->stored_defaults);
        }
        break;
    case SIMON_COMMAND_NEW:
        cause = toy->rests == SIMON_REST_BAD_RULE ? NULL : simon_commands_expect_awake(toy);
        break;
    default:
        choice.action =
            command == SIMON_COMMAND_LAST ? SIMON_DO_REPLAY_LAST : SIMON_DO_REPLAY_LONGEST;
        cause = toy->game.last_score == 0 ? SIMON_TEXT("no game has scored yet\n")
                                          : simon_commands_expect_awake(toy);
        break;
    }
    if (!cause) {
        simon_ask(toy, choice.action);
    }
    return cause;
}

void simon_changes_attach(simon_commands *commands)
{
    commands->change = change;
}
