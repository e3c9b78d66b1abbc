// What the terminal shows: the pads, the serial pane and the menu card.
#ifndef SIM_TERMINAL_SCREEN_H
#define SIM_TERMINAL_SCREEN_H

#include "terminal/options.h"
#include "uno.h"

struct view {
    const struct options *options;
    const char *port;   // the pseudo-terminal, or NULL
    const char *notice; // or ""
    char hint[80];      // why the last key did nothing, or ""
    char command[65];   // being typed, if `typing`
    bool typing, card, muted, switch_closed;
};

// Returns false if this terminal cannot be drawn on.
bool screen_open(void);
void screen_draw(const struct uno *uno, const struct view *view);
void screen_close(void);

#endif
