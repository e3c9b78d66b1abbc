// Starting an image, and finding out through its pins what it can do.
#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench.h"

struct robot subject_start(const struct subject *subject)
{
    struct uno *uno = uno_open(subject->image, &subject->wiring);
    if (!uno) {
        errx(EXIT_FAILURE, "%s", uno_error());
    }
    struct robot robot = robot_new(uno, ROBOT_SOLO);
    robot.shortest_opening = UNO_MS(190); // some sketches flash for 200
    return robot;
}

void subject_parse(struct subject *subject, char *entry)
{
    char *colon = strrchr(entry, ':');
    if (!colon || colon == entry || !colon[1]) {
        errx(EXIT_FAILURE, "%s: give an image and its wiring, as in sketch.hex:d5", entry);
    }
    char *options = strdupa(colon + 1);
    for (char *plus; (plus = strchr(options, '+'));) {
        *plus = ' ';
    }
    if (!wiring_parse(options, &subject->wiring)) {
        errx(EXIT_FAILURE, "%s: %s", entry, uno_error());
    }
    *colon = '\0';
    subject->image = entry;
    uno_close(subject_start(subject).uno);
}

static void note_problem(struct subject *subject, const char *problem)
{
    if (problem && !subject->problem[0]) {
        snprintf(subject->problem, sizeof subject->problem, "%s", problem);
    }
}

void subject_stop(struct subject *subject, struct robot *robot)
{
    note_problem(subject, uno_fault(robot->uno));
    uno_close(robot->uno);
}

void subject_choose(struct robot *robot, const char *path)
{
    struct uno *uno = robot->uno;
    uno_press_at(uno, uno_now(uno), 1, UNO_MS(1200));
    uno_press_at(uno, uno_now(uno), robot_menu_buttons(uno), UNO_MS(1200));
    uno_run(uno, UNO_MS(1300));
    for (; *path; path++) {
        uno_press_at(uno, uno_now(uno), *path - '0', UNO_MS(100));
        uno_run(uno, UNO_MS(150));
    }
    robot_new_game(robot);
}

// The menu's first page keeps four LEDs lit, and takes a press in silence; a sketch that waits with
// all lit after a loss does not. A menu of fewer entries does not count, as the measurements take
// the paths of the whole one.
static bool menu_opens(struct robot *robot)
{
    subject_choose(robot, "");
    size_t lights = uno_count(robot->uno, UNO_LIGHTS);
    size_t tones = uno_count(robot->uno, UNO_TONES);
    uno_run(robot->uno, UNO_S(2));
    bool steady = uno_leds(robot->uno) == 0xf && uno_count(robot->uno, UNO_LIGHTS) == lights;
    uno_press_at(robot->uno, uno_now(robot->uno), 1, UNO_MS(100));
    uno_run(robot->uno, UNO_S(1));
    return steady && uno_count(robot->uno, UNO_TONES) == tones;
}

bool subject_survey(struct subject *subject)
{
    struct robot robot = subject_start(subject);
    robot.period = UNO_S(1);
    bool plays = robot_play(&robot, 2, ROBOT_TIMES_OUT);
    if (plays) {
        subject->sleeps = uno_stats(robot.uno).awake < uno_now(robot.uno) / 2;
        uno_serial_type(robot.uno, "status\n");
        subject->has_commands = uno_run_until_text(robot.uno, "game: ", UNO_MS(500));
        subject->has_menu = menu_opens(&robot);
    }
    subject_stop(subject, &robot);
    note_problem(subject, plays ? NULL : robot.problem);
    subject_note(subject, ROW_PLAYS, "%s", plays ? "yes" : "no: see below");
    return plays;
}

bool subject_has_master(const struct subject *subject)
{
    struct uno *uno = subject_start(subject).uno;
    uno_run(uno, UNO_MS(200));
    uno_serial_type(uno, "status\n");
    bool tells_room = uno_run_until_text(uno, "Room: ", UNO_MS(500));
    uno_close(uno);
    return tells_room;
}
