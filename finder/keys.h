// The buttons once they are known, as keys to answer with.
#ifndef FINDER_KEYS_H
#define FINDER_KEYS_H

#include "pin_set.h"
#include "simon/base/timer.h"

enum { KEY_YES = 1, KEY_NO = 2, KEY_BACK = 4 };

// Starts as all zeros. Each uint8_t is a set of colours.
typedef struct {
    uint8_t closed;  // at the latest sample
    uint8_t down;    // at two in a row
    uint8_t pressed; // and not yet taken
    uint8_t awaited; // down since before the question
    simon_timer deaf;
} finder_keys;

void keys_sample(finder_keys *keys, const simon_config *found, pin_set high);

// For a new question. No press counts until a while after it has been printed and the keys have
// been let go, so that a double press cannot answer it unread.
void keys_deafen(finder_keys *keys);
void keys_run(finder_keys *keys, uint16_t elapsed, bool printing);

// A key that is still down is stuck, and must not keep the others from being heard.
void keys_stop_waiting(finder_keys *keys);

#endif
