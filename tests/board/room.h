// What the tests of a room share. Its images have the code 113/2413/44321, the win pin on A5, and
// any arming pin on A4. mk/board-tests.mk has their options.
#ifndef TESTS_ROOM_H
#define TESTS_ROOM_H

#include "flashes.h"

#define STAGE_1 "113"
#define STAGE_2 "2413"
#define STAGE_3 "44321"
#define WHOLE_CODE STAGE_1 STAGE_2 STAGE_3

// Opens a d5 image with its arming switch closed, and runs until the greeting is over.
void room_open(const char *image);

// Cuts the power, forgets the serial text, and runs until the greeting is over.
void room_power_cycle(void);

// Moves the arming switch, and waits for the prop to act on it.
void room_arm(bool armed);

// As enter(), and then waits for any save.
void room_enter(const char *steps);

// Enters a wrong code, and waits out the failure signal.
void room_fail(const char *steps);

bool room_is_open(void);

// How many times the lock has opened on this board.
int room_openings(void);

// Asks for the status, which must hold the text.
#define assert_status(text) (rig_type("status\n"), assert_printed(text, 1))

// Types a line, whose answer must hold the text.
#define assert_answer(line, text)                                                                  \
    (rig_type(line "\n"), rig_await("%s", text), assert_printed(text, 1))

#endif
