// The scripted sketch on a named wiring. Library Manager allows no .ino outside examples/.
#define WITH_OWN_PINS 0
#include "scripted.h"
