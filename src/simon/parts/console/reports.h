// The lines that tell of power-on and of a game.
#ifndef SIMON_REPORTS_H
#define SIMON_REPORTS_H

#include "simon/parts/console/view.h"
#include "simon/text/printer.h"

void simon_report_pins(simon_printer *printer, const simon_view *view);
void simon_report_record(simon_printer *printer, const simon_view *view);
void simon_report_buttons(simon_printer *printer, const simon_pins *pins, simon_rail rail);
void simon_report_game(simon_printer *printer, const simon_toy *toy);
void simon_report_arming(simon_printer *printer, const simon_events *events);

#endif
