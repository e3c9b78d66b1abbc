// The menu on the buttons. docs/playing.md has its card. Three buttons reach the first three
// entries.
#ifndef SIMON_MENU_H
#define SIMON_MENU_H

#include "simon/base/config.h"
#include "simon/toy/toy.h"

typedef enum SIMON_SMALL {
    SIMON_PAGE_TOP,
    SIMON_PAGE_GAME,
    SIMON_PAGE_STYLE,
    SIMON_PAGE_SOUND,
    SIMON_PAGE_MORE,
    SIMON_PAGE_LENGTH,
    SIMON_PAGE_SHOW,
    SIMON_PAGE_CLEAR,
} simon_page;

typedef struct {
    simon_part part;
    const simon_config *config;
    simon_page page;
    uint8_t pressed_here; // the buttons that went down on this page
    uint8_t blinking;     // the LED of the value in force
    uint8_t dark;         // that LED, or none
    simon_timer until_blink;
    simon_timer until_left;
    simon_timer until_chord; // two buttons have been held for long enough
} simon_menu;

// It does not open while the config is locked, has no LEDs or has two colours, or while the toy
// rests.
void simon_menu_attach(simon_menu *menu, simon_toy *toy, const simon_config *config);

#endif
