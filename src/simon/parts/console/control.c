// Taking a master's commands, and telling them each change.
#include "simon/parts/console/control.h"
#include "simon/base/rom.h"
#include "simon/text/typed.h"
#include <string.h>

typedef enum SIMON_SMALL { SOLVE, RESTART, HINT, SET, STATUS, FOLLOW, HELP, WORDS } first_word;

// clang-format off
static const simon_word words[WORDS] SIMON_ROM = {
    [SOLVE] = "solve", [RESTART] = "restart", [HINT] = "hint", [SET] = "set",
    [STATUS] = "status", [FOLLOW] = "follow", [HELP] = "help",
};
// clang-format on

static const char code_line[] SIMON_ROM = "code: %C\n";

// Returns NULL, or else the cause of an error.
static const char *carry_out(simon_control *control, simon_toy *toy, first_word word,
                             const char *rest)
{
    if (!control->master->puzzle->has_master) {
        return SIMON_TEXT("this board has no master");
    }
    if (word == SET) {
        control->owed = code_line;
        return simon_master_set_code(control->master, toy, rest);
    }
    if (!simon_words_at_end(&rest)) {
        return SIMON_TEXT("too many words");
    }
    if (word == SOLVE) {
        control->owed = SIMON_TEXT("Solved\n");
        return simon_master_solve(control->master, toy);
    }
    if (word == HINT) {
        control->owed = SIMON_TEXT("Hinted\n");
        return simon_master_hint(control->master, toy);
    }
    control->owed = SIMON_TEXT("Restarted\n");
    simon_ask(toy, SIMON_DO_START);
    return NULL;
}

// The console's own answer to these follows.
static void add_to_answer(simon_control *control, first_word word)
{
    const simon_puzzle *puzzle = control->master->puzzle;
    if (word == HELP) {
        control->owed = SIMON_TEXT("solve, restart, hint, set code STEPS\n");
        return;
    }
    control->room_owed = true;
    control->owed = word == STATUS && puzzle->is_code ? code_line : NULL;
}

static void serve(simon_part *part, simon_toy *toy, simon_request *request)
{
    simon_control *control = (simon_control *)part;
    if (request->action != SIMON_DO_TYPED_LINE || request->typed->taken) {
        return;
    }
    const char *line = request->typed->line;
    uint8_t word;
    if (!simon_words_take_one_of(&line, words, WORDS, &word) ||
        (word == SET && !simon_words_take(&line, SIMON_TEXT("code")))) {
        return;
    }
    if (word > SET) {
        if (control->master->puzzle->has_master && simon_words_at_end(&line)) {
            add_to_answer(control, (first_word)word);
        }
        return;
    }
    request->typed->taken = true;
    const char *cause = carry_out(control, toy, (first_word)word, line);
    if (cause) {
        control->owed = NULL;
        simon_print(request->typed->printer, SIMON_TEXT("Error: "));
        simon_print(request->typed->printer, cause);
        simon_print(request->typed->printer, SIMON_TEXT("\n"));
    }
}

static void tell_room(simon_printer *printer, const simon_room *room)
{
    simon_print_values(printer, SIMON_TEXT("Room: armed %n, solved %n, "), room->armed,
                       room->solved);
    simon_print_values(printer, SIMON_TEXT("open %n, stage %n"), room->open, room->stage);
    simon_print_values(printer, SIMON_TEXT("/%n, presses %n"), room->stages, room->presses);
    simon_print_values(printer, SIMON_TEXT("/%n, right %n, "), room->steps, room->right);
    simon_print_values(printer, SIMON_TEXT("tries %n/%n, "), room->wrong_tries, room->tries);
    simon_print_number(printer, SIMON_TEXT("wait %N\n"), room->wait_s);
}

static void tell_presses(simon_printer *printer, uint8_t pressed)
{
    for (uint8_t number = 1; pressed != 0; number++, pressed >>= 1) {
        if (pressed & 1) {
            simon_print_number(printer, SIMON_TEXT("Press: %N\n"), number);
        }
    }
}

// A typed line goes before a change, so that players who never stop cannot keep the master waiting.
static void tell_changes(simon_control *control, const simon_toy *toy)
{
    simon_console *console = control->console;
    bool is_free = console->commands.followed && toy->buttons.pressed == 0 &&
                   simon_reader_peek(&console->reader) == SIMON_READ_NOTHING;
    if (!control->room_owed && !is_free) {
        return;
    }
    simon_room room = simon_master_look(control->master, toy);
    room.open &= simon_config_has_win_pin(console->view.config);
    if (control->room_owed || memcmp(&room, &control->told, sizeof room) != 0) {
        control->room_owed = false;
        control->told = room;
        tell_room(&console->printer, &room);
    }
}

static simon_timer step(simon_part *part, simon_toy *toy)
{
    simon_control *control = (simon_control *)part;
    simon_console *console = control->console;
    const simon_master *master = control->master;
    if (!master->puzzle->has_master) {
        return SIMON_STOPPED;
    }
    if (console->commands.followed) {
        tell_presses(&console->printer, toy->buttons.pressed);
    }
    bool is_saving = master->memory && simon_memory_is_saving(master->memory);
    console->held = is_saving;
    if (is_saving || simon_printer_busy(&console->printer)) {
        return SIMON_AT_ONCE;
    }
    if (control->owed) {
        simon_print_steps(&console->printer, control->owed, &master->puzzle->steps);
        control->owed = NULL;
    }
    tell_changes(control, toy);
    return SIMON_STOPPED;
}

void simon_control_attach(simon_control *control, simon_toy *toy, simon_master *master,
                          simon_console *console)
{
    control->master = master;
    control->console = console;
    simon_attach_last(toy, &control->part, step, serve);
}
