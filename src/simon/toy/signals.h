// The game's signals. Each takes the place of whatever is playing.
#ifndef SIMON_SIGNALS_H
#define SIMON_SIGNALS_H

#include "simon/toy/signaller.h"

// After a change to the style. A flash or a gap that has begun keeps its length.
void simon_signal_refit(simon_signaller *signaller);

void simon_signal_greeting(simon_signaller *signaller);
void simon_signal_celebration(simon_signaller *signaller);

// The sequence must not be empty. A replay goes at the style's slowest pace.
void simon_signal_showing(simon_signaller *signaller, const simon_sequence *sequence);
void simon_signal_replay(simon_signaller *signaller, const simon_sequence *sequence);

// Lights a press, for as long as the button is down and the style's least time.
void simon_signal_press(simon_signaller *signaller, uint8_t colour);

// After a press it leaves a gap, so that the two do not run together.
void simon_signal_failure(simon_signaller *signaller, uint8_t leds, bool after_press);

// A win is one very short beep, and then the rest on the same LEDs and pitch.
void simon_signal_win_opening(simon_signaller *signaller, uint8_t leds, uint8_t colour);
void simon_signal_win_rest(simon_signaller *signaller);

// Two blips on every LED, as half a code is forgotten, or a press must wait.
void simon_signal_forgetting(simon_signaller *signaller);

// Three flashes of one colour, with its tone.
void simon_signal_hint(simon_signaller *signaller, uint8_t colour);

// Idle's, which are silent.
void simon_signal_tens(simon_signaller *signaller, uint8_t tens);
void simon_signal_units(simon_signaller *signaller, uint8_t units, bool after_tens);
void simon_signal_invitation(simon_signaller *signaller);

#endif
