// Plays signals. Every light and tone of the game is one: a dark lead, then some even flashes.
#ifndef SIMON_SIGNALLER_H
#define SIMON_SIGNALLER_H

#include "simon/base/sequence.h"
#include "simon/base/timer.h"
#include "simon/toy/sound.h"
#include "simon/toy/style.h"
#include <stddef.h>

// signals.c has their table.
typedef enum SIMON_SMALL {
    SIMON_SIGNAL_GREETING,
    SIMON_SIGNAL_CELEBRATION,
    SIMON_SIGNAL_SHOWING,
    SIMON_SIGNAL_REPLAY,
    SIMON_SIGNAL_PRESS,
    SIMON_SIGNAL_PRESS_AGAIN, // of a colour that is still lit, so that two presses look like two
    SIMON_SIGNAL_WRONG_PRESS,
    SIMON_SIGNAL_TIME_OUT,
    SIMON_SIGNAL_WIN_OPENING,
    SIMON_SIGNAL_WIN_REST,
    SIMON_SIGNAL_FORGETTING,
    SIMON_SIGNAL_HINT,
    SIMON_SIGNAL_TENS,
    SIMON_SIGNAL_UNITS,
    SIMON_SIGNAL_UNITS_AFTER_TENS,
    SIMON_SIGNAL_INVITATION,
} simon_signal_name;

// What each flash of a signal sounds.
typedef enum SIMON_SMALL {
    SIMON_VOICE_SILENT,
    SIMON_VOICE_FAILURE,
    SIMON_VOICE_WIN,      // `colour`
    SIMON_VOICE_PRESS,    // `colour`, and it lasts while that button is down
    SIMON_VOICE_SCALE,    // each colour in turn
    SIMON_VOICE_SEQUENCE, // each step of `sequence` in turn
    SIMON_VOICE_STEADY,   // `hz` until further notice, whatever the sound setting
} simon_voice;

enum { SIMON_OWN_LED = 0 }; // in place of a set of LEDs: that of the colour that sounds

// Durations are in SIMON_TICK_MS.
typedef struct {
    uint8_t lead;
    uint8_t on;
    uint8_t off;
    simon_voice voice;
} simon_signal;

// Starts as all zeros. Only this folder writes it.
typedef struct {
    uint8_t colours; // that the board has
    uint8_t lit;
    uint16_t hz; // or SIMON_SILENCE
    bool playing;
    bool just_ended; // the last flash went dark in the latest update
    bool lingers;    // the signal is not over at its last flash, while a part needs more time
    uint8_t begun;   // flashes so far
    simon_timer timer;
    simon_timer sound_timer;
    simon_signal_name name;
    simon_signal signal;
    uint8_t flashes;
    uint8_t leds;   // of each flash
    uint8_t colour; // that sounds
    const simon_sequence *sequence;
    simon_style_in_force style;
} simon_signaller;

// A member of the style in force, such as SIMON_STYLE(signaller, pause). A word is a pitch or the
// time limit.
#define SIMON_STYLE(signaller, member)                                                             \
    simon_style_byte(&(signaller)->style, (uint8_t)offsetof(simon_style, member))
#define SIMON_STYLE_WORD(signaller, member)                                                        \
    simon_style_word(&(signaller)->style, (uint8_t)offsetof(simon_style, member))

// Starts `signal` in place of whatever is playing. signals.h has the game's signals.
void simon_signaller_start(simon_signaller *signaller);

// Goes dark, and plays nothing.
void simon_signaller_stop(simon_signaller *signaller);

void simon_signaller_update(simon_signaller *signaller, uint16_t elapsed, uint8_t buttons_down);

// Steady lights and a steady pitch, in place of a signal.
void simon_signaller_hold(simon_signaller *signaller, uint8_t leds, uint16_t hz);

simon_sound simon_signaller_sound(const simon_signaller *signaller, simon_sound_name setting);

// The next signal ends it too.
static inline void simon_signaller_linger(simon_signaller *signaller, bool lingers)
{
    signaller->lingers = lingers;
}

static inline bool simon_signaller_on_last_flash(const simon_signaller *signaller)
{
    return signaller->begun == signaller->flashes;
}

static inline simon_timer simon_signaller_wait(const simon_signaller *signaller)
{
    return simon_timer_sooner(signaller->timer, signaller->sound_timer);
}

#endif
