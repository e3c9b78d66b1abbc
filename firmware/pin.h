// The ATmega328P's pins, by their Arduino numbers. SIMON_NO_PIN reads low, and ignores the rest.
#ifndef FIRMWARE_PIN_H
#define FIRMWARE_PIN_H

#include "simon/base/config.h"

enum { PIN_D2 = 2, PIN_D13 = 13, PIN_A0 = 14, PINS = 20 };

void pin_drive(uint8_t number, bool high);
void pin_release(uint8_t number);
void pin_toggle(uint8_t number);
bool pin_high(uint8_t number);

// These take a pin for each colour, filled up with SIMON_NO_PIN, and sets of colours.
typedef const uint8_t pin_row[SIMON_MOST_COLOURS];
uint8_t pins_high(pin_row row);
uint8_t pins_high_inline(pin_row row); // for an interrupt handler
void pins_pull_up(pin_row row, uint8_t on);
void pins_drive(pin_row row, uint8_t driven, uint8_t high); // and releases the others

// A watched pin raises the interrupt in buttons.c when its level changes.
void pin_pull_up_and_watch(uint8_t number);
void pins_watch(pin_row row);
void pins_watch_driven(pin_row row);

// For work on many pins at once. The ports are in the order of their registers.
enum { PORT_B, PORT_C, PORT_D, PORTS };
uint8_t pin_port(uint8_t number);
uint8_t pin_bit(uint8_t number);
uint8_t port_high(uint8_t port);
uint8_t port_pulled_up(uint8_t port);
void port_pull_up(uint8_t port, uint8_t bits, bool on);

#endif
