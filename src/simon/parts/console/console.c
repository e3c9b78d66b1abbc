// The order in which reports, warnings and commands get their turn.
#include "simon/parts/console/console.h"
#include "simon/base/rom.h"
#include "simon/parts/console/reports.h"
#include "simon/text/typed.h"
#include <stddef.h>

static bool advise(simon_console *console, simon_occasion occasion)
{
    return console->advise && console->advise(console, occasion);
}

static void report(simon_console *console)
{
    const simon_view *view = &console->view;
    const simon_events *events = &view->toy->events;
    simon_printer *printer = &console->printer;
    if (simon_events_have(events, SIMON_EVENT_STARTED)) {
        simon_report_pins(printer, view);
        advise(console, SIMON_AT_POWER_ON);
        simon_report_record(printer, view);
    }
    simon_report_game(printer, view->toy);
    simon_report_arming(printer, events);
    if (simon_events_have(events, SIMON_EVENT_IDLE)) {
        simon_print(printer, SIMON_TEXT("Press any button to play\n"));
        advise(console, SIMON_AT_IDLE);
    }
    if (simon_events_have(events, SIMON_EVENT_CHECK_PROMPT)) {
        advise(console, SIMON_AT_PROMPT);
    }
}

// The parts and the console's own commands have a step each, since a press may be waiting. True
// when the line is done with.
static bool run_line(simon_console *console)
{
    simon_typed typed = {console->reader.text, &console->printer, false};
    if (console->line_offered) {
        const char *cause =
            simon_commands_run(&console->commands, typed.printer, &console->view, typed.line);
        if (cause) {
            simon_print(typed.printer, SIMON_TEXT("Error: "));
            simon_print_word(typed.printer, cause, simon_now_resting(console->view.toy));
        }
    } else if (!simon_words_at_end(&typed.line)) {
        simon_offer(console->view.toy, &(simon_request){SIMON_DO_TYPED_LINE, .typed = &typed});
    }
    console->line_offered = !console->line_offered && !typed.taken;
    return !console->line_offered;
}

static void answer_reader(simon_console *console)
{
    simon_printer *printer = &console->printer;
    switch (simon_reader_peek(&console->reader)) {
    case SIMON_READ_NOTHING:
        break;
    case SIMON_READ_DROPPED:
        simon_print(printer, SIMON_TEXT("Error: too much at once; lines were dropped\n"));
        break;
    case SIMON_READ_TOO_LONG:
        simon_print_number(printer, SIMON_TEXT("Error: line over %N characters\n"), SIMON_LINE_MAX);
        break;
    case SIMON_READ_LINE:
        if (!run_line(console)) {
            return;
        }
        break;
    case SIMON_READ_UNFINISHED:
        simon_print(printer, SIMON_TEXT("Hint: end a command with a newline "
                                        "(Serial Monitor: choose Newline)\n"));
        break;
    }
    simon_reader_discard(&console->reader);
}

// Prints the most pressing thing that is owed. False if nothing is.
static bool reply(simon_console *console)
{
    const simon_view *view = &console->view;
    simon_printer *printer = &console->printer;
    simon_commands *commands = &console->commands;
    if (advise(console, SIMON_WHEN_FREE)) {
        return true;
    }
    if (simon_commands_listing(commands)) {
        simon_commands_list_on(commands, printer, view->store);
    } else if (commands->followed && simon_now_changed(&commands->told, view)) {
        simon_now_tell(&commands->told, printer, view);
    } else if (simon_reader_peek(&console->reader) != SIMON_READ_NOTHING) {
        answer_reader(console);
    } else {
        return false;
    }
    return true;
}

static simon_timer step(simon_part *part, simon_toy *toy)
{
    simon_console *console = (simon_console *)part;
    if (toy->activity == SIMON_HELD_BACK) {
        return SIMON_STOPPED;
    }
    // A stuck button is pressed too, but never lets go. The check has its own words for one.
    console->press_seen |= simon_buttons_just_let_go(&toy->buttons) != 0;
    if (toy->activity != SIMON_IN_CHECK) {
        console->stuck |= simon_buttons_just_stuck(&toy->buttons);
    }
    if (toy->events.happened != 0) {
        report(console);
    }
    simon_reader_update(&console->reader, toy->elapsed);
    // A press goes first: a command in the same step, or just before it, would delay its light.
    bool must_wait = simon_printer_busy(&console->printer) ||
                     simon_store_busy(console->view.store) || toy->buttons.pressed != 0 ||
                     console->pin_changing || console->held;
    return must_wait || reply(console) ? SIMON_AT_ONCE : console->reader.hint_timer;
}

void simon_console_attach(simon_console *console, const simon_view *view)
{
    console->view = *view;
    simon_printer_init(&console->printer, view->config);
    simon_attach_last(view->toy, &console->part, step, NULL);
}

void simon_console_receive(simon_console *console, uint8_t byte)
{
    simon_reader_receive(&console->reader, byte);
}

bool simon_console_take_byte(simon_console *console, uint8_t *byte)
{
    return simon_printer_take(&console->printer, byte);
}
