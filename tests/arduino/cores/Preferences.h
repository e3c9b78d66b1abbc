// A stand-in for the ESP32's store, with room for two values.
#ifndef STAND_IN_PREFERENCES_H
#define STAND_IN_PREFERENCES_H

#include <stddef.h>

class Preferences
{
public:
    bool begin(const char *name);
    size_t getBytes(const char *key, void *bytes, size_t room);
    size_t putBytes(const char *key, const void *bytes, size_t size);

private:
    bool begun = false;
};

#endif
