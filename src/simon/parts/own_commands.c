// Picking a sketch's commands out of the typed lines, and listing them with the console's help.
#include "simon/parts/own_commands.h"
#include "simon/base/rom.h"
#include <string.h>

bool simon_is_command_word(const char *word)
{
    size_t length = strcspn(word, " \t\r\n");
    return length > 0 && length <= SIMON_LINE_MAX && word[length] == '\0';
}

static bool begins_with(const char *line, const char *word)
{
    for (; *word != '\0'; word++, line++) {
        if (simon_lower_case(*line) != simon_lower_case(*word)) {
            return false;
        }
    }
    return *line == ' ' || *line == '\0';
}

// The count, if there is none.
static uint8_t find(const simon_own_commands *commands, const char *line)
{
    uint8_t number = 0;
    while (number < commands->count && !begins_with(line, commands->words[number])) {
        number++;
    }
    return number;
}

uint8_t simon_own_commands_add(simon_own_commands *commands, const char *word)
{
    uint8_t number = find(commands, word);
    if (number == SIMON_MOST_OWN_COMMANDS) {
        return SIMON_NO_COMMAND;
    }
    if (number == commands->count) {
        commands->words[commands->count++] = word;
    }
    return number;
}

static void keep_rest(simon_own_commands *commands, const char *rest)
{
    simon_words_at_end(&rest);
    size_t length = strlen(rest);
    while (length > 0 && rest[length - 1] == ' ') {
        length--;
    }
    memcpy(commands->rest, rest, length);
    commands->rest[length] = '\0';
}

static void serve(simon_part *part, simon_toy *toy, simon_request *request)
{
    (void)toy;
    simon_own_commands *commands = (simon_own_commands *)part;
    if (request->action != SIMON_DO_TYPED_LINE || request->typed->taken) {
        return;
    }
    const char *line = request->typed->line;
    uint8_t number = find(commands, line);
    commands->printer = request->typed->printer;
    if (number < commands->count) {
        request->typed->taken = true;
        commands->typed = number;
        keep_rest(commands, line + strlen(commands->words[number]));
    } else if (simon_words_take(&line, SIMON_TEXT("help")) && simon_words_at_end(&line)) {
        commands->unlisted = commands->count;
    }
}

static simon_timer step(simon_part *part, simon_toy *toy)
{
    (void)toy;
    simon_own_commands *commands = (simon_own_commands *)part;
    if (commands->unlisted > 0 && !simon_printer_busy(commands->printer)) {
        simon_print_word(commands->printer, SIMON_TEXT("%s: this sketch's own\n"),
                         commands->words[commands->count - commands->unlisted--]);
    }
    return SIMON_STOPPED; // the console keeps the steps coming while it prints
}

void simon_own_commands_attach(simon_own_commands *commands, simon_toy *toy)
{
    commands->typed = SIMON_NO_COMMAND;
    simon_attach(toy, &commands->part, step, serve);
}
