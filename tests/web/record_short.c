// Usage: record-short IMAGE
// Prints all that a d5 image says in a wiring check, with D6 tied to GND and each button pressed as
// asked. The page's own emulator shows no shorts.
#include <err.h>
#include <stdio.h>
#include <stdlib.h>

#include "uno.h"

static void await(struct uno *uno, const char *text)
{
    if (!uno_run_until_text(uno, text, UNO_S(10))) {
        errx(EXIT_FAILURE, "\"%s\" did not come after:\n%s", text, uno_serial_text(uno));
    }
}

int main(int argc, char **argv)
{
    struct wiring wiring;
    struct uno *uno = argc == 2 && wiring_find("d5", &wiring) ? uno_open(argv[1], &wiring) : NULL;
    if (!uno) {
        errx(EXIT_FAILURE, "usage: record-short IMAGE");
    }
    uno_tie(uno, 6, UNO_TIED_TO_GND);
    uno_run(uno, UNO_S(1));
    uno_serial_type(uno, "check\n");
    await(uno, "is lit");
    for (int press = 0; press < 2 * wiring_colours(&wiring); press++) {
        uno_press_at(uno, uno_now(uno), press / 2 + 1, UNO_MS(100));
        uno_run(uno, UNO_MS(700));
    }
    await(uno, "Press any button");
    puts(uno_serial_text(uno));
    uno_close(uno);
    return EXIT_SUCCESS;
}
