// The switches: presses, bounce, spikes, hum and mistakes in their wiring.
#include "breadboard/buttons.h"

#include <assert.h>

// What the agenda holds for a press or a release, and for each edge of its chatter.
struct stroke {
    struct buttons *buttons;
    struct button *button;
    bool down;
    uno_time bounce;
};

// What it holds for each end of a spike.
struct spike {
    struct buttons *buttons;
    struct button *button;
    bool begins;
};

// What it holds for the next spike of a hum.
struct hum {
    struct buttons *buttons;
    int number;
    uno_time width, period, end;
};

void buttons_init(struct buttons *buttons, const struct wiring *wiring, struct ports *ports,
                  struct agenda *agenda, struct dice *dice)
{
    *buttons = (struct buttons){
        .ports = ports, .agenda = agenda, .dice = dice, .count = wiring_colours(wiring)};
    for (int i = 0; i < MOST_COLOURS; i++) {
        buttons->each[i].pin = wiring->buttons[i];
    }
}

static struct button *find(struct buttons *buttons, int number)
{
    assert(number >= 1 && number <= buttons->count);
    return &buttons->each[number - 1];
}

static void chatter(void *context, uno_time due)
{
    const struct stroke *stroke = context;
    struct buttons *buttons = stroke->buttons;
    struct button *button = stroke->button;
    if (due != button->chatters_at) {
        return; // a later edge has taken over
    }
    bool settled = due >= button->settles_at;
    button->touching = settled ? button->down : !button->touching;
    ports_refresh(buttons->ports);
    if (!settled) {
        uno_time next = due + dice_roll(buttons->dice, UNO_US(20), UNO_US(1000));
        button->chatters_at = next < button->settles_at ? next : button->settles_at;
        agenda_add_copy(buttons->agenda, button->chatters_at, chatter, stroke, sizeof *stroke);
    }
}

static void begin_stroke(void *context, uno_time due)
{
    struct stroke *stroke = context;
    struct button *button = stroke->button;
    if (button->down == stroke->down) {
        return;
    }
    button->down = stroke->down;
    button->touching = !stroke->down; // so that the first edge of the chatter is the stroke itself
    button->chatters_at = due;
    button->settles_at = due + stroke->bounce;
    chatter(stroke, due);
}

void buttons_set_bounce(struct buttons *buttons, uno_time closing, uno_time opening)
{
    buttons->closing_bounce = closing;
    buttons->opening_bounce = opening;
}

void buttons_set_at(struct buttons *buttons, uno_time time, int number, bool down)
{
    uno_time bounce = down ? buttons->closing_bounce : buttons->opening_bounce;
    struct stroke stroke = {buttons, find(buttons, number), down, bounce};
    agenda_add_copy(buttons->agenda, time, begin_stroke, &stroke, sizeof stroke);
}

static void count_spike(void *context, uno_time due)
{
    (void)due;
    const struct spike *spike = context;
    spike->button->spikes += spike->begins ? 1 : -1;
    ports_refresh(spike->buttons->ports);
}

void buttons_spike_at(struct buttons *buttons, uno_time time, int number, uno_time width)
{
    struct spike spike = {buttons, find(buttons, number), .begins = true};
    agenda_add_copy(buttons->agenda, time, count_spike, &spike, sizeof spike);
    spike.begins = false;
    agenda_add_copy(buttons->agenda, time + width, count_spike, &spike, sizeof spike);
}

static void hum_on(void *context, uno_time due)
{
    const struct hum *hum = context;
    buttons_spike_at(hum->buttons, due, hum->number, hum->width);
    if (due + hum->period < hum->end) {
        agenda_add_copy(hum->buttons->agenda, due + hum->period, hum_on, hum, sizeof *hum);
    }
}

void buttons_hum_at(struct buttons *buttons, uno_time time, int number, uno_time width,
                    int per_second, uno_time duration)
{
    assert(per_second > 0);
    struct hum hum = {buttons, number, width, UNO_S(1) / per_second, time + duration};
    agenda_add_copy(buttons->agenda, time, hum_on, &hum, sizeof hum);
}

void buttons_break(struct buttons *buttons, int number, enum uno_button_fault fault)
{
    find(buttons, number)->fault = fault;
    ports_refresh(buttons->ports);
}

void buttons_move(struct buttons *buttons, int number, int pin)
{
    assert(pin >= 0 && pin < PIN_COUNT);
    find(buttons, number)->pin = pin;
    ports_refresh(buttons->ports);
}

void buttons_swap(struct buttons *buttons, int first, int second)
{
    int pin = find(buttons, first)->pin;
    find(buttons, first)->pin = find(buttons, second)->pin;
    buttons_move(buttons, second, pin);
}
