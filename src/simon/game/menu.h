// The menu on the buttons. docs/playing.md has its card. Three buttons reach the first three
// entries.
#ifndef SIMON_MENU_H
#define SIMON_MENU_H

#include "simon/base/action.h"
#include "simon/output/signaller.h"

typedef enum SIMON_SMALL {
    SIMON_PAGE_TOP,
    SIMON_PAGE_GAME,
    SIMON_PAGE_STYLE,
    SIMON_PAGE_SOUND,
    SIMON_PAGE_MORE,
    SIMON_PAGE_LENGTH,
    SIMON_PAGE_SHOW,
    SIMON_PAGE_CLEAR, // which SIMON_CHORD_CLEAR confirms
} simon_page;

typedef struct {
    simon_page page;
    uint8_t pressed_here; // the buttons that went down on this page
    simon_timer until_left;
} simon_menu;

// `settings` are those in force, whose values blink.
void simon_menu_open(simon_menu *menu, simon_signaller *signaller, const simon_settings *settings,
                     simon_page name);

simon_action simon_menu_update(simon_menu *menu, uint16_t elapsed);
void simon_menu_press(simon_menu *menu, uint8_t colour);

// An entry is taken on release, so that what it starts never finds the button still down.
simon_action simon_menu_let_go(simon_menu *menu, simon_signaller *signaller,
                               const simon_settings *settings, uint8_t colour,
                               simon_choice *choice);

uint8_t simon_menu_lit(const simon_menu *menu, const simon_signaller *signaller,
                       uint8_t buttons_down);

#endif
