// A player that sees only the LEDs and presses only the buttons, so it can play any Simon image.
// Each call runs the board. Between calls the caller may run it too: the robot misses nothing.
#ifndef SIM_ROBOT_H
#define SIM_ROBOT_H

#include "uno.h"

enum { ROBOT_MAX_LENGTH = 128 };

// A round of knockout is played as one of solo. To put a colour out, robot_press() it out of turn
// or wait, then call robot_new_game().
// In the order of GAME's words.
enum robot_game { ROBOT_SOLO, ROBOT_REVERSE, ROBOT_ADD, ROBOT_KNOCKOUT };

enum robot_ending {
    ROBOT_STOPS,     // returns as the last press of the last round is let go
    ROBOT_ERRS,      // watches one more showing, presses a wrong button, and returns on its release
    ROBOT_TIMES_OUT, // watches one more showing, and returns as it ends
};

struct robot {
    // How it plays. Change these at any time. For bounce, see uno_set_bounce().
    enum robot_game game;
    int start;                 // the length of a game's first showing: 1
    uno_time shortest_opening; // 215 ms, so that a press's light of 200 is not taken for one
    uno_time period;           // from one press to the next: 500 ms
    uno_time hold;     // 120 ms. Above `period`, presses overlap; one button twice running is
                       // then let go for half a period in between.
    uno_time reaction; // from the end of the showing to the first press: 300 ms
    bool eager;        // `reaction` counts from the start of the last flash instead, after round 1
    unsigned out;      // knockout: the mask of colours that ROBOT_ERRS must not press

    // What it knows.
    int sequence[ROBOT_MAX_LENGTH];
    int length;          // of the sequence last shown; in add, with the robot's own steps
    int rounds;          // answered in this game. Only the next showing proves that one was taken.
    uno_time last_press; // when its latest press began
    char problem[128];   // why a call returned false

    // Private.
    struct uno *uno;
    uno_time watch_from;
    uno_time turn_from;
    bool watched;
};

// A robot with the defaults above, waiting for a game's first showing to begin from now on.
struct robot robot_new(struct uno *uno, enum robot_game game);

// Forgets the sequence, and waits for a first showing from now on. That is a lone flash of up to
// 1000 ms after 450 ms of darkness, which no greeting, failure signal or celebration has. Idle's
// blinking can look like one, so from idle call robot_press() first.
void robot_new_game(struct robot *robot);

// Watches the next showing, which must be the last one and one step more. Returns false if it is
// not, or if none comes in 10 s, or the power goes. In add there is only the first to watch, and
// later calls return true at once. A second call before robot_answer() also does.
bool robot_watch(struct robot *robot);

// Enters the sequence, and returns on the last release. In add it then adds a step of its own.
void robot_answer(struct robot *robot);

// The colour due at a step of the answer, counted from 0.
int robot_due(const struct robot *robot, int step);

// Presses one button when `reaction` and `period` allow, and returns on its release.
void robot_press(struct robot *robot, int button);

// Plays `rounds` more rounds and then ends as told. Returns false as soon as robot_watch() does.
bool robot_play(struct robot *robot, int rounds, enum robot_ending ending);

// How many buttons work this game's menu: all, or the first four. The first and last open it.
int robot_menu_buttons(const struct uno *uno);

#endif
