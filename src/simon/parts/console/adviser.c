// When each warning and each prompt is due.
#include "simon/parts/console/adviser.h"
#include "simon/base/rom.h"
#include "simon/parts/console/advice.h"
#include "simon/parts/console/reports.h"
#include "simon/parts/console/warnings.h"

static bool warn(simon_console *console)
{
    const simon_view *view = &console->view;
    simon_printer *printer = &console->printer;
    if (console->shorted != console->shorts_told) {
        simon_warn_of_shorts(printer, view, console->shorted ^ console->shorts_told);
        console->shorts_told = console->shorted;
    } else if (console->stuck != 0) {
        simon_warn_of_stuck(printer, view, console->stuck);
        console->stuck = 0;
    } else if (console->rail_told != view->circuit->rail) {
        console->rail_told = view->circuit->rail;
        simon_report_buttons(printer, &view->config->pins, console->rail_told);
    } else {
        return false;
    }
    return true;
}

static bool advise(simon_console *console, simon_occasion occasion)
{
    const simon_view *view = &console->view;
    switch (occasion) {
    case SIMON_AT_POWER_ON:
        simon_warn_at_power_on(&console->printer, view, console->warning_of_port);
        console->rail_told = view->circuit->rail;
        return true;
    case SIMON_AT_PROMPT:
        simon_advise_check(&console->printer, view);
        return true;
    case SIMON_AT_IDLE:
        if (!console->press_seen) {
            simon_print(&console->printer, SIMON_TEXT("No press seen yet. Are the buttons on %B?"
                                                      " Type check to test the wiring.\n"));
        }
        return true;
    case SIMON_WHEN_FREE:
        break;
    }
    return warn(console);
}

void simon_adviser_attach(simon_console *console)
{
    console->advise = advise;
}
