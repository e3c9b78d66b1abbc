// The lines that tell of power-on and of a game. Programs read these, so they may not change.
#include "simon/parts/console/reports.h"
#include "simon/base/rom.h"
#include "simon/base/version.h"

void simon_report_buttons(simon_printer *printer, const simon_pins *pins, simon_rail rail)
{
    if (pins->buttons[0] > SIMON_OWN_PINS) {
        simon_print(printer, SIMON_TEXT("Buttons: %B\n"));
        return;
    }
    simon_print(printer, rail == SIMON_TO_GND ? SIMON_TEXT("Buttons: %B, wired to GND\n")
                                              : SIMON_TEXT("Buttons: %B, wired to %V\n"));
}

static const char *buzzer_line(const simon_pins *pins)
{
    if (pins->buzzer == SIMON_NO_PIN) {
        return SIMON_TEXT("Buzzer: none\n");
    }
    return pins->buzzer_second == SIMON_NO_PIN ? SIMON_TEXT("Buzzer: %p\n")
                                               : SIMON_TEXT("Buzzer: %p %p\n");
}

void simon_report_pins(simon_printer *printer, const simon_view *view)
{
    const simon_pins *pins = &view->config->pins;
    simon_print(printer, SIMON_TEXT("Simon " SIMON_VERSION "\nLEDs: "));
    simon_print(printer,
                simon_config_has_leds(view->config) ? SIMON_TEXT("%L\n") : SIMON_TEXT("none\n"));
    simon_report_buttons(printer, pins,
                         view->circuit ? view->circuit->rail : view->config->usual_rail);
    simon_print_values(printer, buzzer_line(pins), pins->buzzer, pins->buzzer_second);
}

void simon_report_record(simon_printer *printer, const simon_view *view)
{
    simon_print_number(printer, SIMON_TEXT("High score: %N\n"),
                       simon_store_record(view->store, &view->toy->settings));
}

static void report_win(simon_printer *printer, uint8_t winners)
{
    simon_print(printer, SIMON_TEXT("You win!\n"));
    for (uint8_t number = 1; winners != 0; number++, winners >>= 1) {
        if (winners & 1) {
            simon_print_number(printer, SIMON_TEXT("Winner: %N\n"), number);
        }
    }
}

void simon_report_game(simon_printer *printer, const simon_toy *toy)
{
    const simon_events *events = &toy->events;
    if (simon_events_have(events, SIMON_EVENT_CLEARED)) {
        simon_print_number(printer, SIMON_TEXT("Level cleared: %N\n"), events->level);
    }
    if (simon_events_have(events, SIMON_EVENT_OUT)) {
        simon_print_number(printer, SIMON_TEXT("Out: %N\n"), toy->game.latest_move + 1U);
    }
    if (simon_events_have(events, SIMON_EVENT_WRONG_CODE)) {
        simon_print(printer, SIMON_TEXT("Wrong code\n"));
    } else if (simon_events_have(events, SIMON_EVENT_GAME_OVER)) {
        simon_print_number(printer, SIMON_TEXT("Game over at level: %N\n"), events->level);
    }
    if (simon_events_have(events, SIMON_EVENT_CODE_FORGOTTEN)) {
        simon_print(printer, SIMON_TEXT("Code forgotten\n"));
    }
    if (simon_events_have(events, SIMON_EVENT_WAIT)) {
        simon_print(printer, SIMON_TEXT("Too many tries\n"));
    }
    if (simon_events_have(events, SIMON_EVENT_STAGE_CLEARED)) {
        simon_print_number(printer, SIMON_TEXT("Stage cleared: %N\n"), events->level);
    }
    if (simon_events_have(events, SIMON_EVENT_WIN)) {
        bool by_colours = toy->activity == SIMON_IN_GAME && toy->game.round.rule.knocks_out;
        report_win(printer, by_colours ? toy->game.round.still_in : 0);
    }
    if (simon_events_have(events, SIMON_EVENT_RECORD)) {
        simon_print(printer, SIMON_TEXT("New high score!\n"));
    }
}

void simon_report_arming(simon_printer *printer, const simon_events *events)
{
    if (simon_events_have(events, SIMON_EVENT_ARMED)) {
        simon_print(printer, SIMON_TEXT("Armed\n"));
    }
    if (simon_events_have(events, SIMON_EVENT_DISARMED)) {
        simon_print(printer, SIMON_TEXT("Disarmed\n"));
    }
}
