// With no terminal, the robot plays a short game on a new board, and this tells what happened.
#include "terminal/demo.h"

#include <stdio.h>
#include <stdlib.h>

#include "robot.h"

enum { ROUNDS = 3 };

static void stamp(uno_time time)
{
    printf("%6.2f s  ", UNO_TO_MS(time) / 1000);
}

// Prints the serial lines from `next` on, and returns the index to go on from.
static size_t tell_serial(const struct uno *uno, size_t next)
{
    for (const struct uno_event *line; (line = uno_event(uno, UNO_LINES, next)); next++) {
        stamp(line->end);
        printf("serial  ");
        for (const char *letter = line->text; *letter; letter++) {
            putchar(*letter >= ' ' && *letter <= '~' ? *letter : '?');
        }
        putchar('\n');
    }
    return next;
}

static void tell_move(const struct uno *uno, const struct robot *robot, bool errs)
{
    static const char *const answers[] = {[ROBOT_SOLO] = "repeats it",
                                          [ROBOT_REVERSE] = "repeats it backwards",
                                          [ROBOT_ADD] = "repeats it, with one step more",
                                          [ROBOT_KNOCKOUT] = "repeats it for every player"};
    stamp(uno_now(uno));
    printf("robot   %s", robot->game == ROBOT_ADD && robot->rounds ? "remembers" : "sees");
    for (int step = 0; step < robot->length; step++) {
        printf(" %d", robot->sequence[step]);
    }
    printf(" and %s\n", errs ? "presses a wrong button" : answers[robot->game]);
}

static void play_rounds(struct uno *uno, const struct options *options, size_t *told)
{
    struct robot robot = robot_new(uno, options->game);
    robot.start = options->start;
    for (int round = 0; round <= ROUNDS && options->start + round <= options->length; round++) {
        bool shown = robot_watch(&robot);
        *told = tell_serial(uno, *told);
        if (!shown) {
            stamp(uno_now(uno));
            printf("robot   stops: %s\n", robot.problem);
            break;
        }
        tell_move(uno, &robot, round == ROUNDS);
        if (round < ROUNDS) {
            robot_answer(&robot);
        } else {
            robot_play(&robot, 0, ROBOT_ERRS);
        }
    }
}

static void announce(struct uno *uno, size_t *told, const char *deed)
{
    uno_run(uno, UNO_S(1));
    *told = tell_serial(uno, *told);
    stamp(uno_now(uno));
    printf("robot   %s\n", deed);
}

static void enter_code(struct uno *uno, const struct options *options, size_t *told)
{
    struct robot robot = robot_new(uno, ROBOT_SOLO);
    if (options->is_rolling) {
        // Not the first step, so it can be no part of the code.
        announce(uno, told, "presses a stray button");
        robot_press(&robot, options->code[0] % uno_colours(uno) + 1);
    }
    announce(uno, told, "enters the code");
    for (int step = 0; step < options->code_length; step++) {
        robot_press(&robot, options->code[step]);
        if (options->ends_stage[step]) {
            announce(uno, told, "enters the next stage");
        }
    }
}

int demo_run(struct uno *uno, const struct options *options)
{
    printf("There is no terminal, so a robot plays %s.\n", options->image);
    size_t told = 0;
    if (options->arm_pin != NO_PIN) {
        uno_tie(uno, options->arm_pin, UNO_TIED_TO_GND);
    }
    if (options->has_master) {
        uno_run(uno, UNO_MS(200)); // until it listens
        uno_serial_type(uno, "follow\n");
    }
    (options->code_length ? enter_code : play_rounds)(uno, options, &told);
    uno_run(uno, UNO_S(3));
    if (tell_serial(uno, told) == 0) {
        puts("The image printed nothing on serial.");
    }
    return EXIT_SUCCESS;
}
