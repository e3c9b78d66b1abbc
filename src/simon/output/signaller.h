// Plays signals. Every light and tone of the game is one: a dark lead, then some even flashes.
#ifndef SIMON_SIGNALLER_H
#define SIMON_SIGNALLER_H

#include "simon/base/sequence.h"
#include "simon/base/timer.h"
#include "simon/output/sound.h"
#include "simon/output/style.h"

// What each flash of a signal sounds.
typedef enum SIMON_SMALL {
    SIMON_VOICE_SILENT,
    SIMON_VOICE_FAILURE,
    SIMON_VOICE_WIN,      // `colour`
    SIMON_VOICE_PRESS,    // `colour`, and it lasts while that button is down
    SIMON_VOICE_SCALE,    // each colour in turn
    SIMON_VOICE_SEQUENCE, // each step of `sequence` in turn
} simon_voice;

enum { SIMON_OWN_LED = 0xFF }; // in place of a set of LEDs: that of the colour that sounds

// Durations are in SIMON_TICK_MS.
typedef struct {
    uint8_t lead;
    uint8_t on;
    uint8_t off;
    simon_voice voice;
} simon_signal;

// Starts as all zeros, and then simon_signaller_init. Only this folder writes it.
typedef struct {
    uint8_t colours; // that the board has
    uint8_t lit;
    bool sounding;
    bool playing;
    bool just_ended; // the last flash went dark in the latest update
    uint8_t begun;   // flashes so far
    simon_timer timer;
    simon_timer sound_timer;
    simon_signal signal;
    uint8_t flashes;
    uint8_t leds;   // of each flash
    uint8_t colour; // that sounds
    const simon_sequence *sequence;
    simon_style style;
} simon_signaller;

static inline void simon_signaller_init(simon_signaller *signaller, uint8_t colours)
{
    signaller->colours = colours;
}

void simon_signaller_load_style(simon_signaller *signaller, simon_style_name name);
void simon_signaller_use_style(simon_signaller *signaller, const simon_style *style);

// Starts `signal` in place of whatever is playing. signals.h has the game's signals.
void simon_signaller_start(simon_signaller *signaller);

// Goes dark, and plays nothing.
void simon_signaller_stop(simon_signaller *signaller);

void simon_signaller_update(simon_signaller *signaller, uint16_t elapsed, uint8_t buttons_down);

// A pitch, or SIMON_SILENCE.
uint16_t simon_signaller_hz(const simon_signaller *signaller);

static inline bool simon_signaller_on_last_flash(const simon_signaller *signaller)
{
    return signaller->begun == signaller->flashes;
}

static inline simon_timer simon_signaller_wait(const simon_signaller *signaller)
{
    return simon_timer_sooner(signaller->timer, signaller->sound_timer);
}

#endif
