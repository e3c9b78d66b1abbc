// The scripted sketch on pins of its own. An Uno has no room for every call in one image.
#define WITH_OWN_PINS 1
#include "scripted.h"
