// Spelling out messages.
#include "simon/text/printer.h"
#include "simon/base/rom.h"
#include <stddef.h>

enum { PIECE_END = sizeof(simon_word) - 1 };

// NOLINTNEXTLINE(*non-const-parameter): a port's own may change it
__attribute__((weak)) const char *simon_pin_prefix(uint8_t *pin)
{
    (void)pin;
    return NULL;
}

__attribute__((weak)) const char *simon_supply_name(void)
{
    return SIMON_TEXT("5V");
}

void simon_printer_init(simon_printer *printer, const simon_config *config)
{
    printer->config = config;
}

static uint8_t wrapped(uint8_t place)
{
    return place < SIMON_PRINTER_QUEUE ? place : (uint8_t)(place - SIMON_PRINTER_QUEUE);
}

static void enqueue(simon_printer *printer, simon_message message)
{
    if (printer->waiting < SIMON_PRINTER_QUEUE) { // it is full only if the port has stopped sending
        printer->queue[wrapped((uint8_t)(printer->first + printer->waiting++))] = message;
    }
}

void simon_print(simon_printer *printer, const char *text)
{
    enqueue(printer, (simon_message){.text = text});
}

void simon_print_values(simon_printer *printer, const char *text, uint8_t first, uint8_t second)
{
    enqueue(printer, (simon_message){text, {.values = {first, second}}});
}

void simon_print_number(simon_printer *printer, const char *text, uint16_t number)
{
    enqueue(printer, (simon_message){text, {.number = number}});
}

void simon_print_word(simon_printer *printer, const char *text, const char *word)
{
    enqueue(printer, (simon_message){text, {.word = word}});
}

void simon_print_steps(simon_printer *printer, const char *text, const simon_sequence *steps)
{
    enqueue(printer, (simon_message){text, {.steps = steps}});
}

// A piece is built backwards from its last byte, which is always zero.
static void prepend(simon_printer *printer, char character)
{
    printer->piece[--printer->piece_at] = character;
}

static void prepend_text(simon_printer *printer, const char *text)
{
    const char *end = text;
    while (simon_rom_byte(end) != '\0') {
        end++;
    }
    while (end != text) {
        prepend(printer, (char)simon_rom_byte(--end));
    }
}

static void spell_number(simon_printer *printer, uint16_t number)
{
    for (; number >= 10; number /= 10) {
        prepend(printer, (char)('0' + number % 10));
    }
    prepend(printer, (char)('0' + number));
}

static void spell_pin(simon_printer *printer, uint8_t pin)
{
    const char *prefix = simon_pin_prefix(&pin);
    if (prefix) {
        spell_number(printer, pin);
        prepend_text(printer, prefix);
        return;
    }
    uint8_t pin_a0 = printer->config->pin_a0;
    spell_number(printer, pin < pin_a0 ? pin : (uint8_t)(pin - pin_a0));
    prepend(printer, pin < pin_a0 ? 'D' : 'A');
}

// A list is spelt one thing at a time. True after the last.
static bool count_listed(simon_printer *printer, uint8_t length)
{
    if (++printer->listed < length) {
        return false;
    }
    printer->listed = 0;
    return true;
}

static bool spell_list(simon_printer *printer, const uint8_t *pins)
{
    spell_pin(printer, pins[printer->listed]);
    if (printer->listed > 0) {
        prepend(printer, ' ');
    }
    return count_listed(printer, printer->config->pins.colours);
}

static bool spell_steps(simon_printer *printer, const simon_sequence *steps)
{
    uint8_t step = simon_sequence_step(steps, printer->listed);
    if (step >= SIMON_ENDS_STAGE) {
        prepend(printer, '/');
    }
    prepend(printer, (char)('1' + step % SIMON_ENDS_STAGE));
    return count_listed(printer, steps->length);
}

static uint8_t next_value(simon_message *message)
{
    uint8_t value = message->filling.values[0];
    message->filling.values[0] = message->filling.values[1];
    return value;
}

// True unless there is more to come for this %.
static bool fill_in(simon_printer *printer, simon_message *message, char kind)
{
    switch (kind) {
    case 'L':
        return spell_list(printer, printer->config->pins.leds);
    case 'B':
        return spell_list(printer, printer->config->pins.buttons);
    case 'C':
        return spell_steps(printer, message->filling.steps);
    case 'n':
        spell_number(printer, next_value(message));
        break;
    case 'p':
        spell_pin(printer, next_value(message));
        break;
    case 'N':
        spell_number(printer, message->filling.number);
        break;
    case 'V':
        prepend_text(printer, simon_supply_name());
        break;
    case 's':
        if (*message->filling.word != '\0') {
            prepend(printer, *message->filling.word++);
            return false;
        }
        break;
    case 'w':
        prepend_text(printer, message->filling.word);
        break;
    }
    return true;
}

// Makes the next piece of the oldest message, or else drops that message.
static void read_on(simon_printer *printer)
{
    simon_message *message = &printer->queue[printer->first];
    char character = (char)simon_rom_byte(message->text);
    printer->piece_at = PIECE_END;
    if (character == '\0') {
        printer->waiting--;
        printer->first = wrapped((uint8_t)(printer->first + 1));
    } else if (character != '%') {
        message->text++;
        prepend(printer, character);
        if (character == '\n') {
            prepend(printer, '\r');
        }
    } else if (fill_in(printer, message, (char)simon_rom_byte(message->text + 1))) {
        message->text += 2;
    }
}

bool simon_printer_take(simon_printer *printer, uint8_t *byte)
{
    while (printer->piece[printer->piece_at] == '\0') {
        if (!simon_printer_busy(printer)) {
            return false;
        }
        read_on(printer);
    }
    *byte = (uint8_t)printer->piece[printer->piece_at++];
    return true;
}
