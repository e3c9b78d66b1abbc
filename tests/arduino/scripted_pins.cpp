// The scripted sketch on pins of its own. An Uno has no room for those and a style of its own too.
#define WITH_OWN_PINS 1
#include "scripted.h"
