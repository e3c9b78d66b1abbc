// Words for the timelines of a prop.
#ifndef PROPS_H
#define PROPS_H

#include "timeline.h"

enum { WIN_PIN = 19, ARM_PIN = 18 };

// With a win pin, the timelines' seed, and buttons whose first press is as prompt as any other.
simon_config prop_config(uint8_t game, uint8_t style, uint8_t length, uint16_t win_ms);

// For the next power-on. Steps are a string of colours.
void give_puzzle(uint8_t start, bool is_code, const char *steps);

// A new chip with the console.
void prop_power_on(simon_config config);

void set_arm_switch(bool closed);

// The win pin is so at every moment from now until then.
void expect_pin(bool active, unsigned ms);

#endif
