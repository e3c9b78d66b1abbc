// The dispatcher: hands presses and time to the step that is under way, and announces each move.
#include "finder.h"
#include "buttons.h"
#include "buzzer.h"
#include "leds.h"

enum {
    WARNING_MS = 8000, // with not even a pull-up on, since one can switch a relay's driver
    LETTING_GO_MS = 2000,
    DEAF_MS = 400,
    REMINDER_MS = 20000,
    REMINDERS_BEFORE_PAUSE = 3,
};
#define PAUSED_REMINDER_MS 60000U // too much for an AVR's enum

enum { KEY_YES = 1, KEY_NO = 2, KEY_BACK = 4 };

static bool buttons_known(const pin_finder *finder)
{
    return notes_drivable(&finder->notes) != 0;
}

static bool is_paused(const pin_finder *finder)
{
    return buttons_known(finder) && finder->reminders == REMINDERS_BEFORE_PAUSE;
}

// --- Beginning a stage

static simon_timer patience_of(const finder_notes *notes)
{
    switch (notes->stage) {
    case STAGE_WARNING:
        return WARNING_MS;
    case STAGE_LETTING_GO:
        return LETTING_GO_MS;
    case STAGE_SCANNING:
        return leds_dwell(notes);
    case STAGE_DONE:
        return SIMON_STOPPED;
    default:
        return REMINDER_MS;
    }
}

static void start_show(pin_finder *finder)
{
    const finder_notes *notes = &finder->notes;
    finder_show show = {SHOW_STEADY, 0, 0};
    if (!is_paused(finder)) {
        show = notes_step(notes) == STEP_BUZZER ? buzzer_show_of(notes) : leds_show_of(notes);
    }
    pin_set lamps = notes->found.leds_off_driven ? pin_set_of_row(notes->found.pins.leds) : 0;
    shower_start(&finder->shower, show,
                 (finder_backdrop){notes_drivable(notes), notes->found.leds_on_low, lamps});
}

static void begin_stage(pin_finder *finder, finder_remark remark)
{
    finder->patience = patience_of(&finder->notes);
    finder->reminders = 0;
    start_show(finder);
    voice_announce(&finder->voice, remark);
}

void finder_init(pin_finder *finder, simon_printer *printer)
{
    finder->notes.stage = STAGE_WARNING;
    voice_init(&finder->voice, printer, &finder->notes);
    begin_stage(finder, NO_REMARK);
}

// --- Listening

static pin_set pins_to_sample(const finder_notes *notes)
{
    switch (notes_step(notes)) {
    case STEP_WARNING:
    case STEP_DONE:
        return 0;
    case STEP_BUTTONS:
        return PIN_SET_ALL;
    default:
        return pin_set_of_row(notes->found.pins.buttons);
    }
}

// Two samples in a row outlast both a spike and a bounce.
static void sample_keys(finder_keys *keys, const simon_config *found, pin_set high)
{
    pin_set closed_pins = found->usual_way == SIMON_TO_GND ? ~high : high;
    uint8_t closed = 0;
    for (uint8_t colour = 0; colour < SIMON_COLOURS; colour++) {
        if (closed_pins & pin_set_of(found->pins.buttons[colour])) {
            closed |= simon_bit(colour);
        }
    }
    uint8_t down = (closed & keys->closed) | (keys->down & (closed | keys->closed));
    keys->pressed |= down & (uint8_t)~keys->down;
    keys->down = down;
    keys->closed = closed;
}

// A press is kept until the voice is done.
static void listen(pin_finder *finder, pin_set high)
{
    if (buttons_known(finder)) {
        sample_keys(&finder->keys, &finder->notes.found, high);
    } else {
        pin_set pressed = watch_sample(&finder->watch, high);
        finder->pressed_pins = finder->pressed_pins != 0 ? finder->pressed_pins : pressed;
    }
    if (finder->deaf != SIMON_STOPPED) {
        finder->keys.pressed = 0;
    }
}

// --- Moving on

static void follow_buttons(pin_finder *finder, pin_set high)
{
    finder_notes *notes = &finder->notes;
    pin_set pressed = finder->pressed_pins;
    finder->pressed_pins = 0;
    if (notes->stage == STAGE_LETTING_GO || notes->stage == STAGE_UNLIKE_BUTTONS) {
        if (watch_all_still(&finder->watch, pin_set_of_row(notes->found.pins.buttons)) &&
            buttons_take_rest(notes, high)) {
            finder->keys = (finder_keys){0};
            finder->watch = (finder_watch){0};
            trail_forget(&finder->trail); // it may tell of other buttons
            leds_begin(notes);
            begin_stage(finder, NO_REMARK);
        }
    } else if (pressed != 0) {
        begin_stage(finder, buttons_take_press(notes, pressed));
    }
}

static finder_remark take_answer(finder_notes *notes, bool yes, pin_set usable)
{
    if (notes->stage == STAGE_REVIEW) {
        if (yes) {
            notes->stage = STAGE_DONE;
        } else {
            buttons_begin(notes);
        }
        return NO_REMARK;
    }
    if (notes_step(notes) == STEP_BUZZER) {
        return buzzer_take_answer(notes, yes, usable);
    }
    finder_remark remark = leds_take_answer(notes, yes, usable);
    if (notes_step(notes) == STEP_BUZZER) {
        buzzer_begin(notes, usable);
    }
    return remark;
}

static finder_remark go_back(pin_finder *finder)
{
    if (!trail_go_back(&finder->trail, &finder->notes)) {
        buttons_begin(&finder->notes);
    }
    return (finder_remark){REMARK_BACK, 0};
}

// Button 4, or two buttons at once, only has the question asked again.
static finder_remark take_keys(pin_finder *finder, uint8_t keys, pin_set usable)
{
    finder_notes *notes = &finder->notes;
    if (is_paused(finder) || pin_set_count(keys) > 1) {
        return NO_REMARK;
    }
    if (notes->stage == STAGE_SCANNING) {
        leds_take_press(notes, pin_set_lowest(keys));
    } else if (keys == KEY_BACK) {
        return go_back(finder);
    } else if (keys == KEY_YES || keys == KEY_NO) {
        trail_keep(&finder->trail, notes);
        return take_answer(notes, keys == KEY_YES, usable);
    }
    return NO_REMARK;
}

static finder_remark why_no_answer(const pin_finder *finder, pin_set high)
{
    const uint8_t *buttons = finder->notes.found.pins.buttons;
    if (finder->notes.stage == STAGE_UNLIKE_BUTTONS) {
        return (finder_remark){REMARK_RESTING_LOW, pin_set_of_row(buttons) & ~high};
    }
    if (!buttons_known(finder)) {
        return (finder_remark){REMARK_NO_ANSWER, 0};
    }
    if (finder->keys.down != 0) {
        return (finder_remark){REMARK_HELD, pin_set_of(buttons[pin_set_lowest(finder->keys.down)])};
    }
    return NO_REMARK;
}

static void remind(pin_finder *finder, pin_set high)
{
    if (finder->reminders < REMINDERS_BEFORE_PAUSE) {
        finder->reminders++;
    }
    bool rarely = finder->reminders == REMINDERS_BEFORE_PAUSE;
    finder->patience = rarely ? PAUSED_REMINDER_MS : (simon_timer)REMINDER_MS;
    if (is_paused(finder)) {
        start_show(finder);
    }
    voice_remind(&finder->voice, why_no_answer(finder, high), is_paused(finder));
}

static void run_out_of_patience(pin_finder *finder, pin_set high, pin_set usable)
{
    finder_notes *notes = &finder->notes;
    switch (notes->stage) {
    case STAGE_WARNING:
        buttons_begin(notes);
        begin_stage(finder, NO_REMARK);
        break;
    case STAGE_LETTING_GO:
        notes->stage = STAGE_UNLIKE_BUTTONS;
        begin_stage(finder, why_no_answer(finder, high));
        break;
    case STAGE_SCANNING:
        begin_stage(finder, leds_scan_on(notes, usable));
        break;
    default:
        remind(finder, high);
        break;
    }
}

static void move_on(pin_finder *finder, uint16_t elapsed, const finder_readings *readings,
                    bool sampled)
{
    uint8_t keys = finder->keys.pressed;
    pin_set usable = notes_drivable(&finder->notes) & ~readings->let_go;
    if (keys != 0) {
        finder->keys.pressed = 0;
        finder->deaf = DEAF_MS;
        begin_stage(finder, take_keys(finder, keys, usable));
    } else if (simon_timer_run(&finder->patience, elapsed)) {
        run_out_of_patience(finder, readings->high, usable);
    } else if (sampled && notes_step(&finder->notes) == STEP_BUTTONS) {
        follow_buttons(finder, readings->high);
    }
}

static simon_timer wait_of(const pin_finder *finder)
{
    if (voice_busy(&finder->voice)) {
        return SIMON_AT_ONCE;
    }
    return simon_timer_sooner(simon_timer_sooner(finder->sampler.timer, finder->shower.timer),
                              finder->patience);
}

void finder_step(pin_finder *finder, uint16_t elapsed, const finder_readings *readings,
                 finder_output *output)
{
    simon_timer_run(&finder->deaf, elapsed);
    shower_run(&finder->shower, elapsed);
    bool sampled = sampler_update(&finder->sampler, elapsed, pins_to_sample(&finder->notes));
    if (sampled) {
        listen(finder, readings->high);
    }
    if (!voice_busy(&finder->voice)) {
        move_on(finder, elapsed, readings, sampled);
    }
    voice_run(&finder->voice, &finder->notes, readings->let_go);

    finder_drive drive = shower_drive(&finder->shower);
    pin_set usable = notes_drivable(&finder->notes) & ~readings->let_go;
    *output = (finder_output){
        .sense = finder->sampler.sense,
        .pulled_up = finder->sampler.pulled_up & ~notes_drivable(&finder->notes),
        .drive = {drive.high & usable, drive.low & usable, drive.swinging & usable},
        .wait = wait_of(finder),
    };
}
