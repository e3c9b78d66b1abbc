// Hears tones in the edges of the buzzer's pin.
#include "breadboard/buzzer.h"

#include <stdlib.h>

#define LONGEST_HALF UNO_MS(25) // half a period of 20 Hz
#define JITTER UNO_US(100)      // how late other interrupts may make an edge

// An active buzzer that is fed a tone stutters, which is heard as one beep.
#define BEEPER_HZ 2300
#define LONGEST_GAP UNO_MS(5)

void buzzer_init(struct buzzer *buzzer, struct agenda *agenda)
{
    *buzzer = (struct buzzer){.agenda = agenda, .drive = UNO_RELEASED};
    trace_init(&buzzer->trace);
}

void buzzer_free(struct buzzer *buzzer)
{
    trace_free(&buzzer->trace);
}

static void stop(struct buzzer *buzzer, uno_time time)
{
    if (buzzer->tone) {
        buzzer->tone->end = time;
        buzzer->tone = NULL;
    }
}

static void start(struct buzzer *buzzer, uno_time time)
{
    buzzer->tone = trace_begin(&buzzer->trace, time);
    buzzer->swings = 0;
}

// The half periods that lie between the swings.
static int halves(const struct buzzer *buzzer)
{
    return buzzer->swings ? buzzer->swings - 1 : 0;
}

// Arduino's noTone() leaves the pin low, so only the lack of edges tells that a tone is over.
static void look_for_silence(void *context, uno_time due)
{
    (void)due;
    struct buzzer *buzzer = context;
    uno_time silent_at = buzzer->last_edge + LONGEST_HALF;
    buzzer->checking = buzzer->tone && agenda_now(buzzer->agenda) < silent_at;
    if (buzzer->checking) {
        agenda_add(buzzer->agenda, silent_at, look_for_silence, buzzer);
    } else if (halves(buzzer) > 0 || buzzer->drive == UNO_LOW) {
        stop(buzzer, buzzer->last_edge);
    }
}

// Splits the tone if the half period that just ended does not fit it.
static void check_pitch(struct buzzer *buzzer, uno_time now)
{
    uno_time half = now - buzzer->last_edge;
    uno_time usual = (buzzer->last_edge - buzzer->measured_from) / halves(buzzer);
    if (llabs(half - usual) <= usual / 12 + JITTER) {
        return;
    }
    if (halves(buzzer) == 1) {
        buzzer->swings = 0; // too early to tell which of the two was the odd one
    } else if (half > 4 * usual) {
        stop(buzzer, buzzer->last_edge);
        start(buzzer, now);
    } else {
        uno_time change = buzzer->last_edge + (half < usual ? half : usual) / 2;
        stop(buzzer, change);
        start(buzzer, change);
    }
}

// A tone may start anywhere in a period, so the time up to its first swing is not measured.
static void swing(struct buzzer *buzzer, uno_time now)
{
    if (halves(buzzer) > 0) {
        check_pitch(buzzer, now);
    }
    if (++buzzer->swings == 1) {
        buzzer->measured_from = now;
    } else {
        buzzer->tone->hz =
            halves(buzzer) * (UNO_S(1) / 2.0) / (double)(now - buzzer->measured_from);
    }
    if (!buzzer->checking) {
        buzzer->checking = true;
        agenda_add(buzzer->agenda, now + LONGEST_HALF, look_for_silence, buzzer);
    }
}

void buzzer_follow(struct buzzer *buzzer, enum uno_drive drive, uno_time now)
{
    if (!pin_is_output(drive)) {
        stop(buzzer, now);
    } else if (buzzer->tone) {
        swing(buzzer, now);
    } else if (drive == UNO_HIGH) {
        bool began_low = buzzer->just_driven && now - buzzer->last_edge < LONGEST_HALF;
        start(buzzer, began_low ? buzzer->last_edge : now);
    }
    buzzer->just_driven = !pin_is_output(buzzer->drive) && drive == UNO_LOW;
    buzzer->drive = drive;
    buzzer->last_edge = now;
}

static void end_beep(void *context, uno_time due)
{
    struct buzzer *buzzer = context;
    if (!buzzer->fed && due == buzzer->last_edge + LONGEST_GAP) {
        stop(buzzer, buzzer->last_edge);
    }
}

static void begin_beep(void *context, uno_time due)
{
    struct buzzer *buzzer = context;
    if (buzzer->fed && !buzzer->tone && due == buzzer->last_edge + JITTER) {
        start(buzzer, buzzer->last_edge);
        buzzer->tone->hz = BEEPER_HZ;
    }
}

void buzzer_beep(struct buzzer *buzzer, bool fed, uno_time now)
{
    if (fed == buzzer->fed) {
        return;
    }
    buzzer->fed = fed;
    buzzer->last_edge = now;
    agenda_add(buzzer->agenda, now + (fed ? JITTER : LONGEST_GAP), fed ? begin_beep : end_beep,
               buzzer);
}

double buzzer_pitch(const struct buzzer *buzzer)
{
    return buzzer->tone ? buzzer->tone->hz : 0;
}
