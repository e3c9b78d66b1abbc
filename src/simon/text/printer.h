// A queue of messages, spelt out a byte at a time as the serial port has room. A message waits as
// a pointer to its text in flash and what fills that in, so a long one costs no more than a short.
//
// In a text, \n ends a line, and these are filled in:
//   %n %p   the next of simon_print_values's two values, as a number or as a pin's name
//   %N      simon_print_number's number
//   %w      simon_print_word's text in flash, no longer than a simon_word
//   %s      simon_print_word's text of any length, in RAM
//   %C      simon_print_steps's steps, as a code is typed
//   %V      the name of the supply, such as 5V
//   %L %B   the names of the LEDs' pins, and of the buttons'
#ifndef SIMON_PRINTER_H
#define SIMON_PRINTER_H

#include "simon/base/config.h"
#include "simon/base/puzzle.h"
#include "simon/text/words.h"

// Replies and warnings wait for an empty queue, so the most at once is `help` (6 messages) with a
// knockout won by all eight (10), or the check's verdict on eight faults (16).
enum { SIMON_PRINTER_QUEUE = 20 };

typedef struct {
    const char *text;
    union {
        uint8_t values[2];
        uint16_t number;
        const char *word;
        const simon_sequence *steps;
    } filling;
} simon_message;

// Starts as all zeros.
typedef struct {
    const simon_config *config;
    uint8_t first;
    uint8_t waiting;
    uint8_t listed; // so far, of a %L, %B or %C
    uint8_t piece_at;
    simon_word piece; // the next few bytes to send
    simon_message queue[SIMON_PRINTER_QUEUE];
} simon_printer;

// A port may define these, for a board that is not labelled as an Uno is. Each gives a text in
// flash. A pin's name is its prefix and then `*pin`; with NULL it is D0 and on, and then A0 and on.
const char *simon_pin_prefix(uint8_t *pin);
const char *simon_supply_name(void);

// `config` must outlast the printer.
void simon_printer_init(simon_printer *printer, const simon_config *config);

void simon_print(simon_printer *printer, const char *text);
void simon_print_values(simon_printer *printer, const char *text, uint8_t first, uint8_t second);
void simon_print_number(simon_printer *printer, const char *text, uint16_t number);
void simon_print_word(simon_printer *printer, const char *text, const char *word);
void simon_print_steps(simon_printer *printer, const char *text, const simon_sequence *steps);

static inline bool simon_printer_busy(const simon_printer *printer)
{
    return printer->waiting > 0;
}

// True if there was a byte to send.
bool simon_printer_take(simon_printer *printer, uint8_t *byte);

#endif
