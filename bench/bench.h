// Measurements of an image on the virtual Uno. Each fills its cells of the image's column.
#ifndef BENCH_H
#define BENCH_H

#include <stdio.h>

#include "robot.h"

enum row {
    ROW_PLAYS,
    ROW_RATE,
    ROW_SHORT_SPIKE,
    ROW_LONG_SPIKE,
    ROW_RECORD,
    ROW_QUIET,
    ROW_CHATTER,
    ROW_PRINTING,
    ROW_PARSING,
    ROW_SAVING,
    ROW_CLEARING,
    ROW_WAKING,
    ROW_GAME_AWAKE,
    ROW_ALONE_AWAKE,
    ROW_ALONE_STATE,
    ROW_ALONE_TIMERS,
    ROW_ALONE_SOUND,
    ROW_FLASH,
    ROW_RAM,
    ROWS
};

struct subject {
    const char *image;
    struct wiring wiring;
    // What subject_survey() found it to do. A measurement that needs more leaves its cell empty.
    bool sleeps, has_menu, has_commands;
    char cells[ROWS][32];
    char problem[160]; // why the robot could not play it, or what would harm a real board
};

// Reads IMAGE:WIRING, where WIRING is what wiring_parse() takes with + for each space. It keeps
// `entry`. A bad image or wiring ends the program.
void subject_parse(struct subject *subject, char *entry);

// Returns whether the robot can play the image at an easy pace.
bool subject_survey(struct subject *subject);

// Whether it is a prop with a game master, which the robot cannot play.
bool subject_has_master(const struct subject *subject);

// A new board, and a robot that waits for its first showing. The board is `robot.uno`.
struct robot subject_start(const struct subject *subject);
void subject_stop(struct subject *subject, struct robot *robot);

// Opens the menu and presses the buttons of `path`, such as "13".
void subject_choose(struct robot *robot, const char *path);

#define subject_note(subject, row, ...)                                                            \
    snprintf((subject)->cells[row], sizeof *(subject)->cells, __VA_ARGS__)

void play_measure(struct subject *subject);
void latency_measure(struct subject *subject);
void sleep_measure(struct subject *subject);

// The brief one, for an image that never sleeps, leaves out the menu and the games behind it. With
// no menu, it takes the image for a puzzle of eight rounds. A room has a code and a game master.
enum workout { WORKOUT_WHOLE, WORKOUT_BRIEF, WORKOUT_ROOM };

// Also returns the figures: `flash_bytes`, `static_ram` and `deepest_stack`.
struct uno_stats memory_measure(struct subject *subject, enum workout workout);

#endif
