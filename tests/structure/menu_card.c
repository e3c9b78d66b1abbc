// Walks the core's menu and prints its card: for each row, the buttons to press and what follows.
#include "simon/parts/console/setting_words.h"
#include "simon/parts/menu.h"
#include <stdio.h>

typedef struct {
    simon_request request; // the first, if there was one
    simon_page page;
} outcome;

static const char *const shown[] = {
    [SIMON_DO_REPLAY_LAST] = "last",
    [SIMON_DO_REPLAY_LONGEST] = "longest",
    [SIMON_DO_COUNT_RECORD] = "record",
    [SIMON_DO_CHECK_WIRING] = "wiring check",
};

static simon_request asked;

static void listen(simon_part *part, simon_toy *toy, simon_request *request)
{
    (void)part;
    (void)toy;
    asked = asked.action == SIMON_DO_NOTHING ? *request : asked;
}

static outcome take(simon_page page, uint8_t colour)
{
    const simon_config config = {0};
    simon_toy toy = {.settings.length = 1, .activity = SIMON_IN_MENU};
    simon_menu menu = {.page = page};
    simon_part listener = {0};
    simon_output output;
    simon_init(&toy, SIMON_USUAL_COLOURS);
    simon_menu_attach(&menu, &toy, &config);
    simon_attach(&toy, &listener, NULL, listen);
    asked = (simon_request){0};
    simon_step(&toy, 0, simon_bit(colour), &output);
    simon_step(&toy, 50, 0, &output);
    return (outcome){asked, menu.page};
}

// In the console's words, which are "NAME: VALUE".
static void print_choice(simon_request choice, bool with_name)
{
    simon_printer printer = {0};
    simon_printer_init(&printer, NULL);
    simon_setting_print(&printer, choice.setting, choice.value);
    bool printing = with_name;
    for (uint8_t byte; simon_printer_take(&printer, &byte) && byte != '\r';) {
        if (byte == ':') {
            printing = true;
        } else if (printing) {
            putchar(byte);
        }
    }
}

static void print_entries(simon_page page)
{
    if (page == SIMON_PAGE_CLEAR) {
        fputs("clear", stdout);
        return;
    }
    for (uint8_t colour = 0; colour < SIMON_USUAL_COLOURS; colour++) {
        outcome entry = take(page, colour);
        if (entry.request.action == SIMON_DO_KEEP_SETTING) {
            print_choice(entry.request, colour == 0);
        } else {
            printf("%s %s", colour == 0 ? "show" : "", shown[entry.request.action]);
        }
    }
}

static void print_row(const char *path, outcome reached)
{
    printf("%s ", path);
    if (reached.request.action == SIMON_DO_KEEP_SETTING) {
        print_choice(reached.request, true);
    } else {
        print_entries(reached.page);
    }
    putchar('\n');
}

int main(void)
{
    char path[8];
    for (uint8_t first = 0; first < SIMON_USUAL_COLOURS; first++) {
        outcome reached = take(SIMON_PAGE_TOP, first);
        if (reached.page != SIMON_PAGE_MORE) {
            snprintf(path, sizeof path, "%d", first + 1);
            print_row(path, reached);
            continue;
        }
        for (uint8_t second = 0; second < SIMON_USUAL_COLOURS; second++) {
            snprintf(path, sizeof path, "%d %d", first + 1, second + 1);
            print_row(path, take(reached.page, second));
        }
    }
    return 0;
}
