// Plays a seeded game on the virtual Uno and prints what happened, for the page's emulator to
// match.
//
// Usage: record-game IMAGE WIRING SETTINGS QUESTIONS
//
// SETTINGS is typed before a reset, and QUESTIONS after the game. Times are in ms from the reset.
#include <stdio.h>
#include <string.h>

#include "robot.h"

enum { ROUNDS = 5 };

static uno_time origin;

static double ms(uno_time time)
{
    return UNO_TO_MS(time - origin);
}

// The robot keeps an even pace, so its last press dates those before it.
static void print_press(const struct robot *robot, int button, int presses_since)
{
    uno_time start = robot->last_press - presses_since * robot->period;
    printf("press %d %.1f %.1f\n", button, ms(start), ms(start + robot->hold));
}

static bool play_and_lose(struct robot *robot, int colours)
{
    while (robot_watch(robot)) {
        if (robot->length > ROUNDS) {
            int wrong = robot_due(robot, 0) % colours + 1;
            robot_press(robot, wrong);
            print_press(robot, wrong, 0);
            return true;
        }
        robot_answer(robot);
        for (int step = 0; step < robot->length; step++) {
            print_press(robot, robot_due(robot, step), robot->length - 1 - step);
        }
    }
    return false;
}

static void print_trace(const struct uno *uno, enum uno_trace trace)
{
    for (size_t i = uno_first_since(uno, trace, origin); i < uno_count(uno, trace); i++) {
        const struct uno_event *event = uno_event(uno, trace, i);
        if (trace == UNO_LINES) {
            printf("line %s\n", event->text);
        } else if (trace == UNO_LIGHTS) {
            printf("light %d %.1f %.1f\n", event->colour, ms(event->start), ms(event->end));
        } else {
            printf("tone %.1f %.1f %.1f\n", event->hz, ms(event->start), ms(event->end));
        }
    }
}

int main(int argc, char **argv)
{
    struct wiring wiring;
    if (argc != 5 || !wiring_find(argv[2], &wiring)) {
        fputs("Usage: record-game IMAGE WIRING SETTINGS QUESTIONS\n", stderr);
        return 2;
    }
    struct uno *uno = uno_open(argv[1], &wiring);
    if (!uno) {
        fprintf(stderr, "%s\n", uno_error());
        return 1;
    }
    uno_run(uno, UNO_S(1));
    uno_serial_type(uno, argv[3]);
    uno_run(uno, UNO_S(1));
    uno_reset(uno);
    origin = uno_now(uno);

    // Pins drift here and not on the page. Before the game, a press shows both how they are wired.
    uno_press_at(uno, origin + UNO_MS(100), 1, UNO_MS(100));
    puts("press 1 100 200");

    struct robot robot = robot_new(uno, strstr(argv[3], "reverse") ? ROBOT_REVERSE : ROBOT_SOLO);
    if (!play_and_lose(&robot, wiring_colours(&wiring))) {
        fprintf(stderr, "%s\n", robot.problem);
        uno_close(uno);
        return 1;
    }
    uno_run(uno, UNO_S(12));
    printf("ask 0 %.1f\n", ms(uno_now(uno)));
    uno_serial_type(uno, argv[4]);
    uno_run(uno, UNO_S(2));

    print_trace(uno, UNO_LIGHTS);
    print_trace(uno, UNO_TONES);
    print_trace(uno, UNO_LINES);
    uno_close(uno);
    return 0;
}
