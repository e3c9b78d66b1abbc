// What the finder's tests on the virtual Uno share: one board with the finder on it, and a person.
// $BUILD is the folder of images.
#ifndef TESTS_VISIT_H
#define TESTS_VISIT_H

#include "../unit/support/testing.h"
#include "person.h"

extern struct uno *uno;
extern struct person person;

struct wiring visit_wiring(const char *options);

// Replaces the board with one that runs $BUILD/IMAGE.hex. Its switches bounce for 6 ms.
void visit_open(const char *image, struct wiring wiring);

// The same with the finder, and a new person.
void visit_begin(struct wiring wiring);

// Has the person go on until the finder prints this, and forgets the text up to there.
void visit_until(const char *text);

// Has them go on to the end. Fails unless the answer describes this wiring and all was safe.
void visit_finish(struct wiring wiring);

// Fails if a pin was shorted for over 1 ms, if D0, D1 or a button's pin was ever driven, or if any
// was before the buttons were known.
void visit_expect_safe(struct wiring wiring);

// How many lines so far hold this text.
int visit_printed(const char *text);

#endif
