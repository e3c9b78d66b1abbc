// A blank virtual Uno with a bootloader, behind a pseudo-terminal, for testing uploaders.
//
// Usage: optiboot-uno BOOTLOADER.hex [CIRCUIT [pull|builder]]
//
// CIRCUIT is a wiring's name, or make's options in one argument. The first line printed is the
// port's path. Then comes "light N" whenever an LED lights. Opening the port resets the board, so
// to read the game's serial output, open it again at 9600 baud. It runs until its standard input
// closes or says "unplug". With "pull", the cable is pulled 1 KiB into an upload.
//
// It keeps to the wall clock, but stands still while an uploader is silent, so that a slow host
// never meets the bootloader's time-out.
//
// With "builder", somebody follows the finder, faster than the wall clock, and plays any game that
// starts. That adds "answer OPTIONS", then "played 3 rounds" or "could not play: WHY", and
// "fault: WHAT" if there is one.
//
// A number on standard input takes the clock over, and runs the board for that many milliseconds.
// Then it prints "still", and stands still. "run" lets it go again.
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "../finder/person.h"
#include "robot.h"

enum { ROUNDS = 3 };

// Time for an uploader to open the port again, which starts the finder afresh.
#define UNHURRIED UNO_S(2)

// Longer than a bootloader takes to start or to answer, and shorter than it waits.
#define PATIENCE UNO_MS(400)

struct builder {
    struct person person;
    size_t lines_read;
    uno_time hurry_from; // UNO_NEVER unless the finder is running
    bool fault_told;
};

// Returns when the board is free to run. False if it is to be unplugged.
static bool obey_stdin(struct uno *uno, bool *opened)
{
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    char line[16];
    if (poll(&input, 1, 0) == 0) {
        return true;
    }
    while (fgets(line, sizeof line, stdin) && strcmp(line, "unplug\n") != 0) {
        if (strcmp(line, "run\n") == 0) {
            return true;
        }
        *opened |= uno_run_serving(uno, UNO_MS(strtol(line, NULL, 10)));
        puts("still");
    }
    return false;
}

static bool is_part_uploaded(const struct uno *uno)
{
    const uint8_t *word = uno_flash(uno) + 1024;
    return word[0] != 0xff || word[1] != 0xff;
}

static void play(struct uno *uno)
{
    struct robot robot = robot_new(uno, ROBOT_SOLO);
    if (robot_play(&robot, ROUNDS, ROBOT_TIMES_OUT)) {
        printf("played %d rounds\n", ROUNDS);
    } else {
        printf("could not play: %s\n", robot.problem);
    }
}

static void take_part(struct builder *builder, struct uno *uno)
{
    person_glance(&builder->person);
    while (builder->lines_read < uno_count(uno, UNO_LINES)) {
        const char *line = uno_event(uno, UNO_LINES, builder->lines_read++)->text;
        if (strstr(line, "Simon pin finder")) {
            builder->hurry_from = uno_now(uno) + UNHURRIED;
        } else if (strstr(line, "Done.") == line) {
            builder->hurry_from = UNO_NEVER;
            printf("answer %s\n", builder->person.answer);
        } else if (strstr(line, "High score:") == line) {
            builder->hurry_from = UNO_NEVER;
            play(uno);
        }
    }
    if (uno_fault(uno) && !builder->fault_told) {
        builder->fault_told = true;
        printf("fault: %s\n", uno_fault(uno));
    }
}

static void serve(struct uno *uno, bool pull, bool attended)
{
    struct builder builder = {.person = person_new(uno), .hurry_from = UNO_NEVER};
    size_t printed = 0;
    bool opened = false;
    uno_allow_shorts(uno, UNO_MS(1));
    while (obey_stdin(uno, &opened) && !(pull && is_part_uploaded(uno))) {
        // Before the port is opened, a blank chip would run on into its bootloader over and over,
        // until its stack is a fault.
        if (!opened || (uno_uploader_silence(uno) > PATIENCE && !uno_serial_pending(uno))) {
            poll(NULL, 0, 1); // sleeps for 1 ms
            opened |= uno_run_serving(uno, 0);
        } else if (uno_now(uno) < builder.hurry_from) {
            uno_run_realtime(uno, PERSON_GLANCE);
        } else if (uno_run_serving(uno, PERSON_GLANCE)) {
            builder.hurry_from = UNO_NEVER; // an uploader needs the bootloader's true pace
        }
        if (attended) {
            take_part(&builder, uno);
        }
        while (printed < uno_count(uno, UNO_LIGHTS)) {
            printf("light %d\n", uno_event(uno, UNO_LIGHTS, printed++)->colour);
        }
    }
}

int main(int argc, char **argv)
{
    struct wiring wiring;
    bool pull = argc == 4 && strcmp(argv[3], "pull") == 0;
    bool attended = argc == 4 && strcmp(argv[3], "builder") == 0;
    if (argc < 2 || (argc > 3 && !pull && !attended)) {
        fputs("Usage: optiboot-uno BOOTLOADER.hex [CIRCUIT [pull|builder]]\n", stderr);
        return 2;
    }
    struct uno *uno =
        wiring_parse(argc > 2 ? argv[2] : "", &wiring) ? uno_open(NULL, &wiring) : NULL;
    const char *port = uno && uno_load_bootloader(uno, argv[1]) ? uno_pty_open(uno) : NULL;
    if (!port) {
        fprintf(stderr, "%s\n", uno_error());
        return 1;
    }
    setvbuf(stdin, NULL, _IONBF, 0); // or poll() would miss a buffered line
    setlinebuf(stdout);
    puts(port);
    serve(uno, pull, attended);
    uno_close(uno);
    return 0;
}
