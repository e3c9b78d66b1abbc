// The table of signals, and what each leaves to its caller or to the style.
#include "simon/toy/signals.h"
#include "simon/base/rom.h"

enum { STYLED = 0 }; // the style gives this duration

// clang-format off
#define ROW(lead, on, off, voice) {SIMON_MS(lead), SIMON_MS(on), SIMON_MS(off), voice}
static const simon_signal signals[] SIMON_ROM = {
    //                                      lead      on     off
    [SIMON_SIGNAL_GREETING]         = ROW(     0,    150,     50, SIMON_VOICE_SCALE),
    [SIMON_SIGNAL_CELEBRATION]      = ROW(   300,    200,      0, SIMON_VOICE_SCALE),
    [SIMON_SIGNAL_SHOWING]          = ROW(STYLED, STYLED, STYLED, SIMON_VOICE_SEQUENCE),
    [SIMON_SIGNAL_REPLAY]           = ROW(STYLED, STYLED, STYLED, SIMON_VOICE_SEQUENCE),
    [SIMON_SIGNAL_PRESS]            = ROW(     0, STYLED,      0, SIMON_VOICE_PRESS),
    [SIMON_SIGNAL_PRESS_AGAIN]      = ROW(    20, STYLED,      0, SIMON_VOICE_PRESS),
    [SIMON_SIGNAL_WRONG_PRESS]      = ROW(   100, STYLED, STYLED, SIMON_VOICE_FAILURE),
    [SIMON_SIGNAL_TIME_OUT]         = ROW(     0, STYLED, STYLED, SIMON_VOICE_FAILURE),
    [SIMON_SIGNAL_WIN_OPENING]      = ROW(   800,     20,      0, SIMON_VOICE_WIN),
    [SIMON_SIGNAL_WIN_REST]         = ROW(    20,     70,     20, SIMON_VOICE_WIN),
    [SIMON_SIGNAL_FORGETTING]       = ROW(     0,     60,     90, SIMON_VOICE_WIN),
    [SIMON_SIGNAL_HINT]             = ROW(   100,    400,    200, SIMON_VOICE_WIN),
    [SIMON_SIGNAL_TENS]             = ROW(  1500,    600,    300, SIMON_VOICE_SILENT),
    [SIMON_SIGNAL_UNITS]            = ROW(  1500,    200,    300, SIMON_VOICE_SILENT),
    [SIMON_SIGNAL_UNITS_AFTER_TENS] = ROW(   300,    200,    300, SIMON_VOICE_SILENT),
    [SIMON_SIGNAL_INVITATION]       = ROW(  1500,    500,      0, SIMON_VOICE_SILENT),
};
// clang-format on

static void fit_to_style(simon_signaller *signaller)
{
    simon_signal *signal = &signaller->signal;
    if (signal->voice == SIMON_VOICE_PRESS) {
        signal->on = SIMON_STYLE(signaller, press);
    } else if (signal->voice == SIMON_VOICE_FAILURE) {
        signal->on = signal->off = SIMON_STYLE(signaller, failure);
    } else if (signal->voice == SIMON_VOICE_SEQUENCE) {
        uint8_t pace_length = signaller->name == SIMON_SIGNAL_REPLAY ? 1 : signaller->flashes;
        uint8_t pace = 0;
        while (pace_length > SIMON_STYLE(signaller, paces[pace].up_to)) {
            pace++;
        }
        signal->lead = SIMON_STYLE(signaller, pause);
        signal->on = SIMON_STYLE(signaller, paces[pace].on);
        signal->off = SIMON_STYLE(signaller, paces[pace].off);
    }
}

static void play(simon_signaller *signaller, simon_signal_name name, uint8_t leds, uint8_t flashes)
{
    signaller->name = name;
    signaller->leds = leds;
    signaller->flashes = flashes;
    simon_rom_copy(&signaller->signal, &signals[name], sizeof signaller->signal);
    fit_to_style(signaller);
    simon_signaller_start(signaller);
}

void simon_signal_refit(simon_signaller *signaller)
{
    uint8_t lead = signaller->signal.lead;
    fit_to_style(signaller);
    if (signaller->playing && signaller->begun == 0) {
        int16_t left =
            (int16_t)((int16_t)signaller->timer + (signaller->signal.lead - lead) * SIMON_TICK_MS);
        signaller->timer = left > 0 ? (simon_timer)left : SIMON_AT_ONCE;
    }
}

void simon_signal_greeting(simon_signaller *signaller)
{
    play(signaller, SIMON_SIGNAL_GREETING, SIMON_OWN_LED, signaller->colours);
}

void simon_signal_celebration(simon_signaller *signaller)
{
    play(signaller, SIMON_SIGNAL_CELEBRATION, SIMON_OWN_LED, signaller->colours);
}

void simon_signal_showing(simon_signaller *signaller, const simon_sequence *sequence)
{
    signaller->sequence = sequence;
    play(signaller, SIMON_SIGNAL_SHOWING, SIMON_OWN_LED, sequence->length);
}

void simon_signal_replay(simon_signaller *signaller, const simon_sequence *sequence)
{
    signaller->sequence = sequence;
    play(signaller, SIMON_SIGNAL_REPLAY, SIMON_OWN_LED, sequence->length);
}

void simon_signal_press(simon_signaller *signaller, uint8_t colour)
{
    uint8_t led = simon_bit(colour);
    signaller->colour = colour;
    play(signaller, signaller->lit == led ? SIMON_SIGNAL_PRESS_AGAIN : SIMON_SIGNAL_PRESS, led, 1);
}

void simon_signal_failure(simon_signaller *signaller, uint8_t leds, bool after_press)
{
    play(signaller, after_press ? SIMON_SIGNAL_WRONG_PRESS : SIMON_SIGNAL_TIME_OUT, leds,
         SIMON_STYLE(signaller, failure_flashes));
}

void simon_signal_win_opening(simon_signaller *signaller, uint8_t leds, uint8_t colour)
{
    signaller->colour = colour;
    play(signaller, SIMON_SIGNAL_WIN_OPENING, leds, 1);
}

void simon_signal_win_rest(simon_signaller *signaller)
{
    play(signaller, SIMON_SIGNAL_WIN_REST, signaller->leds, 5);
}

void simon_signal_forgetting(simon_signaller *signaller)
{
    signaller->colour = 0;
    play(signaller, SIMON_SIGNAL_FORGETTING, SIMON_ALL_COLOURS, 2);
}

void simon_signal_hint(simon_signaller *signaller, uint8_t colour)
{
    signaller->colour = colour;
    play(signaller, SIMON_SIGNAL_HINT, SIMON_OWN_LED, 3);
}

void simon_signal_tens(simon_signaller *signaller, uint8_t tens)
{
    play(signaller, SIMON_SIGNAL_TENS, simon_bit(0), tens);
}

void simon_signal_units(simon_signaller *signaller, uint8_t units, bool after_tens)
{
    uint8_t last_led = simon_last_of(signaller->colours);
    play(signaller, after_tens ? SIMON_SIGNAL_UNITS_AFTER_TENS : SIMON_SIGNAL_UNITS, last_led,
         units);
}

void simon_signal_invitation(simon_signaller *signaller)
{
    play(signaller, SIMON_SIGNAL_INVITATION, SIMON_ALL_COLOURS, 1);
}
