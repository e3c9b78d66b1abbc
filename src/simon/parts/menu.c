// The menu: a few pages, each with an entry for each of the first four buttons.
#include "simon/parts/menu.h"
#include "simon/base/rom.h"
#include <stddef.h>

enum { OPEN_MS = 1000, CLEAR_MS = 3000, BLINK_MS = 250, LEFT_ALONE_MS = 15000 };
enum { CLEAR_BUTTONS = 1 << 1 | 1 << 2 };
enum { ENTRIES = 4, ENTRY_BUTTONS = 0x0F };
enum { OPEN_A_PAGE = UINT8_MAX };

typedef struct {
    uint8_t action; // a simon_action, or OPEN_A_PAGE
    union {
        uint8_t page;  // with OPEN_A_PAGE
        uint8_t value; // for the page's setting, with SIMON_DO_KEEP_SETTING
    };
} entry;

typedef struct {
    entry entries[ENTRIES];
    uint8_t setting;   // a simon_setting, if an entry sets one
    bool lists_values; // so that the one in force blinks
} page;

// clang-format off
#define OPEN(name)  {OPEN_A_PAGE, {.page = SIMON_PAGE_##name}}
#define SET(chosen) {SIMON_DO_KEEP_SETTING, {.value = (chosen)}}
#define DO(name)    {SIMON_DO_##name, {0}}
static const page pages[] SIMON_ROM = {
    [SIMON_PAGE_TOP]    = {.entries = {OPEN(GAME), OPEN(STYLE), OPEN(SOUND), OPEN(MORE)}},
    [SIMON_PAGE_GAME]   = {{SET(SIMON_SOLO), SET(SIMON_REVERSE), SET(SIMON_ADD), SET(SIMON_KNOCKOUT)},
                           SIMON_SETTING_GAME, true},
    [SIMON_PAGE_STYLE]  = {{SET(SIMON_ARCADE), SET(SIMON_STEADY), SET(SIMON_CLASSIC), SET(SIMON_RELAXED)},
                           SIMON_SETTING_STYLE, true},
    [SIMON_PAGE_SOUND]  = {{SET(SIMON_SOUND_ON), SET(SIMON_SOUND_OFF), SET(SIMON_SOUND_BEEPER),
                            SET(SIMON_SOUND_BEEPER_LOW)},
                           SIMON_SETTING_SOUND, true},
    [SIMON_PAGE_MORE]   = {{OPEN(LENGTH), SET(SIMON_MAX_LENGTH), OPEN(SHOW), OPEN(CLEAR)},
                           SIMON_SETTING_LENGTH, false},
    [SIMON_PAGE_LENGTH] = {{SET(8), SET(14), SET(20), SET(31)},
                           SIMON_SETTING_LENGTH, true},
    [SIMON_PAGE_SHOW]   = {.entries = {DO(REPLAY_LAST), DO(REPLAY_LONGEST), DO(COUNT_RECORD), DO(CHECK_WIRING)}},
    [SIMON_PAGE_CLEAR]  = {.entries = {DO(IDLE), OPEN(CLEAR), OPEN(CLEAR), DO(IDLE)}},
};
// clang-format on

static void open_page(simon_menu *menu, simon_toy *toy, simon_page name)
{
    simon_take_over(toy, SIMON_IN_MENU);
    menu->page = name;
    menu->pressed_here = menu->blinking = menu->dark = 0;
    menu->until_left = LEFT_ALONE_MS;
    menu->until_blink = BLINK_MS;
    const page *opened = &pages[name];
    uint16_t in_force = simon_settings_get(&toy->settings, simon_rom_byte(&opened->setting));
    for (uint8_t colour = 0; colour < ENTRIES; colour++) {
        if (simon_rom_byte(&opened->lists_values) &&
            simon_rom_byte(&opened->entries[colour].value) == in_force) {
            menu->blinking = simon_bit(colour);
        }
    }
}

static void take_entry(simon_menu *menu, simon_toy *toy, uint8_t colour)
{
    const page *open = &pages[menu->page];
    const entry *taken = &open->entries[colour];
    uint8_t action = simon_rom_byte(&taken->action);
    if (action == OPEN_A_PAGE) {
        open_page(menu, toy, simon_rom_byte(&taken->page));
    } else if (action == SIMON_DO_KEEP_SETTING) {
        simon_choose(toy, simon_rom_byte(&open->setting), simon_rom_byte(&taken->value));
    } else {
        simon_ask(toy, action);
    }
}

// An entry is taken on release, so that what it starts never finds the button still down.
static void follow_buttons(simon_menu *menu, simon_toy *toy)
{
    if (toy->buttons.pressed != 0) {
        menu->pressed_here = (menu->pressed_here | toy->buttons.pressed) & ENTRY_BUTTONS;
        menu->until_left = LEFT_ALONE_MS;
    }
    uint8_t let_go = simon_buttons_just_let_go(&toy->buttons) & menu->pressed_here;
    if (let_go != 0) {
        take_entry(menu, toy, simon_first_of(let_go));
    }
}

static void follow_chords(simon_menu *menu, simon_toy *toy)
{
    uint8_t down = toy->buttons.down;
    if (toy->buttons.pressed | toy->buttons.released) {
        uint8_t colours = toy->signaller.colours;
        uint8_t ends = simon_bit(0) | simon_last_of(colours < ENTRIES ? colours : ENTRIES);
        menu->until_chord = down == ends            ? OPEN_MS
                            : down == CLEAR_BUTTONS ? CLEAR_MS
                                                    : SIMON_STOPPED;
    } else if (!simon_timer_run(&menu->until_chord, toy->elapsed) || toy->rests != 0) {
        return;
    } else if (down != CLEAR_BUTTONS) {
        open_page(menu, toy, SIMON_PAGE_TOP);
    } else if (toy->activity == SIMON_IN_MENU && menu->page == SIMON_PAGE_CLEAR) {
        simon_ask(toy, SIMON_DO_CLEAR_RECORDS);
        simon_ask(toy, SIMON_DO_COUNT_RECORD);
    }
}

// Two buttons are for a small child, who will often hold both.
static bool may_open(const simon_config *config)
{
    return !config->locked && simon_config_has_leds(config) && config->pins.colours > 2;
}

static simon_timer step(simon_part *part, simon_toy *toy)
{
    simon_menu *menu = (simon_menu *)part;
    if (toy->activity == SIMON_IN_MENU) {
        if (simon_timer_run(&menu->until_blink, toy->elapsed)) {
            menu->until_blink = BLINK_MS;
            menu->dark ^= menu->blinking;
        }
        if (simon_timer_run(&menu->until_left, toy->elapsed)) {
            simon_ask(toy, SIMON_DO_IDLE);
        } else {
            follow_buttons(menu, toy);
        }
    }
    if (may_open(menu->config)) {
        follow_chords(menu, toy);
    }
    if (toy->activity != SIMON_IN_MENU) {
        return menu->until_chord;
    }
    uint8_t held = menu->pressed_here & toy->buttons.down;
    uint8_t lit = held != 0 ? held : ENTRY_BUTTONS ^ menu->dark;
    simon_signaller_hold(&toy->signaller, menu->page == SIMON_PAGE_CLEAR ? CLEAR_BUTTONS : lit,
                         SIMON_SILENCE);
    return simon_timer_sooner(menu->until_chord,
                              simon_timer_sooner(menu->until_left, menu->until_blink));
}

void simon_menu_attach(simon_menu *menu, simon_toy *toy, const simon_config *config)
{
    menu->config = config;
    simon_attach(toy, &menu->part, step, NULL);
}
