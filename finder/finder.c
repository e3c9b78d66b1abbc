// The dispatcher: hands presses and time to the step that is under way, and announces each move.
#include "finder.h"
#include "buttons.h"
#include "buzzer.h"
#include "leds.h"
#include "review.h"

enum {
    WARNING_MS = 8000, // with not even a pull-up on, since one can switch a relay's driver
    LETTING_GO_MS = 2000,
    HANDS_OFF_MS = 12000,
    HANDS_LEAVING_MS = 2000, // at its start, when a press may still be a person's
    REMINDER_MS = 20000,
    REMINDERS_BEFORE_ADVICE = 2,
    REMINDERS_BEFORE_PAUSE = 3,
};
// Too much for an AVR's enum.
#define RARE_REMINDER_MS 60000U
#define LONGEST_SEARCH_MS 300000UL // for the buttons, since the pull-ups can light lamps

// --- Beginning a stage

static simon_timer patience_of(const finder_notes *notes)
{
    switch (notes->stage) {
    case STAGE_WARNING:
        return WARNING_MS;
    case STAGE_LETTING_GO:
        return LETTING_GO_MS;
    case STAGE_HANDS_OFF:
        return HANDS_OFF_MS;
    case STAGE_GIVEN_UP:
        return RARE_REMINDER_MS;
    case STAGE_SCANNING:
        return leds_dwell(notes);
    case STAGE_DONE:
        return SIMON_STOPPED;
    default:
        return REMINDER_MS;
    }
}

static finder_show show_of(const finder_notes *notes)
{
    switch (notes_step(notes)) {
    case STEP_LEDS:
        return leds_show_of(notes);
    case STEP_BUZZER:
        return buzzer_show_of(notes);
    case STEP_REVIEW:
        return review_show_of(notes);
    default:
        return NO_SHOW;
    }
}

static void start_show(pin_finder *finder)
{
    const finder_notes *notes = &finder->notes;
    finder_show show = finder->paused ? NO_SHOW : show_of(notes);
    pin_set lamps = notes->found.leds_off_driven ? pin_set_of_row(notes->found.pins.leds) : 0;
    shower_start(&finder->shower, show,
                 (finder_backdrop){notes_drivable(notes), notes->found.leds_on_low, lamps});
}

static void announce(pin_finder *finder, finder_remark remark)
{
    finder->patience = patience_of(&finder->notes);
    finder->reminders = 0;
    finder->paused = false;
    start_show(finder);
    voice_announce(&finder->voice, remark);
}

static void begin_stage(pin_finder *finder, finder_remark remark)
{
    keys_deafen(&finder->keys);
    announce(finder, remark);
}

void finder_init(pin_finder *finder, simon_printer *printer)
{
    finder->notes.stage = STAGE_WARNING;
    voice_init(&finder->voice, printer, &finder->notes);
    begin_stage(finder, NO_REMARK);
}

// --- Listening

static bool seeks_buttons(const finder_notes *notes)
{
    return notes_step(notes) == STEP_BUTTONS && !notes_have_keys(notes) &&
           notes->stage != STAGE_GIVEN_UP;
}

static pin_set pins_to_sample(const finder_notes *notes)
{
    if (seeks_buttons(notes)) {
        return PIN_SET_ALL;
    }
    bool asking = notes_have_keys(notes) && notes->stage != STAGE_DONE;
    return asking ? pin_set_of_row(notes->found.pins.buttons) : 0;
}

// A press that counts is kept until the voice is done.
static void listen(pin_finder *finder, pin_set high)
{
    if (notes_have_keys(&finder->notes)) {
        keys_sample(&finder->keys, &finder->notes.found, high);
        return;
    }
    pin_set pressed = watch_sample(&finder->watch, high);
    finder->history.pressed |= pressed;
    if (finder->notes.stage != STAGE_HANDS_OFF) {
        finder->pressed_pins = finder->pressed_pins != 0 ? finder->pressed_pins : pressed;
    } else if (finder->patience < HANDS_OFF_MS - HANDS_LEAVING_MS) {
        finder->history.restless |= pressed;
    }
}

// --- Moving on

static void follow_buttons(pin_finder *finder, pin_set high)
{
    finder_notes *notes = &finder->notes;
    pin_set pressed = finder->pressed_pins;
    finder->pressed_pins = 0;
    if (finder->searching_ms >= LONGEST_SEARCH_MS) {
        notes->stage = STAGE_GIVEN_UP;
        begin_stage(finder, NO_REMARK);
    } else if (notes->stage == STAGE_LETTING_GO || notes->stage == STAGE_UNLIKE_BUTTONS) {
        if (watch_all_still(&finder->watch, pin_set_of_row(notes->found.pins.buttons)) &&
            buttons_take_rest(notes, high)) {
            finder->keys = (finder_keys){0};
            finder->watch = (finder_watch){0};
            trail_forget(&finder->trail); // it may tell of other buttons
            begin_stage(finder, buttons_finish(notes, &finder->history));
        }
    } else if (pressed != 0) {
        begin_stage(finder, buttons_take_press(notes, &finder->history, pressed));
    }
}

static finder_remark take_answer(pin_finder *finder, bool yes, pin_set usable)
{
    finder_notes *notes = &finder->notes;
    if (notes_step(notes) == STEP_BUTTONS) {
        return buttons_take_answer(notes, yes);
    }
    trail_keep(&finder->trail, notes);
    if (notes_step(notes) == STEP_REVIEW) {
        review_take_answer(notes, yes, usable);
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

static finder_remark take_keys(pin_finder *finder, uint8_t keys, pin_set usable)
{
    if (finder->paused) {
        return NO_REMARK;
    }
    if (pin_set_count(keys) > 1) {
        return (finder_remark){REMARK_TWO_KEYS, 0};
    }
    if (finder->notes.stage == STAGE_SCANNING) {
        leds_take_press(&finder->notes, pin_set_lowest(keys));
        return NO_REMARK;
    }
    if (keys == KEY_YES || keys == KEY_NO) {
        return take_answer(finder, keys == KEY_YES, usable);
    }
    return keys == KEY_BACK ? go_back(finder) : (finder_remark){REMARK_FOURTH_KEY, 0};
}

static finder_remark why_no_answer(const pin_finder *finder, pin_set high)
{
    const uint8_t *buttons = finder->notes.found.pins.buttons;
    if (finder->notes.stage == STAGE_UNLIKE_BUTTONS) {
        return (finder_remark){REMARK_RESTING_LOW, pin_set_of_row(buttons) & ~high};
    }
    if (!notes_have_keys(&finder->notes)) {
        return (finder_remark){REMARK_NO_ANSWER, 0};
    }
    if (finder->keys.down != 0) {
        return (finder_remark){REMARK_HELD, pin_set_of(buttons[pin_set_lowest(finder->keys.down)])};
    }
    return finder->reminders >= REMINDERS_BEFORE_ADVICE ? (finder_remark){REMARK_LOOSE, 0}
                                                        : NO_REMARK;
}

static void remind(pin_finder *finder, pin_set high)
{
    if (finder->reminders < REMINDERS_BEFORE_PAUSE) {
        finder->reminders++;
    }
    bool nobody_there = finder->reminders == REMINDERS_BEFORE_PAUSE;
    finder->patience = nobody_there ? RARE_REMINDER_MS : (simon_timer)REMINDER_MS;
    if (nobody_there && notes_have_keys(&finder->notes)) {
        finder->paused = true;
        start_show(finder);
    }
    voice_remind(&finder->voice, why_no_answer(finder, high), finder->paused);
}

static void scan_on(pin_finder *finder, pin_set usable)
{
    finder_remark remark = leds_scan_on(&finder->notes, usable);
    if (finder->notes.stage == STAGE_SCANNING) {
        announce(finder, remark); // the keys go on listening, for a late press
    } else {
        begin_stage(finder, remark);
    }
}

static void run_out_of_patience(pin_finder *finder, pin_set high, pin_set usable)
{
    finder_notes *notes = &finder->notes;
    keys_stop_waiting(&finder->keys);
    switch (notes->stage) {
    case STAGE_WARNING:
        buttons_begin(notes);
        begin_stage(finder, NO_REMARK);
        break;
    case STAGE_LETTING_GO:
        notes->stage = STAGE_UNLIKE_BUTTONS;
        begin_stage(finder, why_no_answer(finder, high));
        break;
    case STAGE_HANDS_OFF:
        begin_stage(finder, buttons_end_hands_off(notes, &finder->history));
        break;
    case STAGE_GIVEN_UP:
        begin_stage(finder, NO_REMARK);
        break;
    case STAGE_SCANNING:
        scan_on(finder, usable);
        break;
    default:
        remind(finder, high);
        break;
    }
}

// A pin that was let go must not reach the answer. True if a part had been found on one.
static bool forget_lost_parts(finder_notes *notes, pin_set usable)
{
    finder_step_name step = notes_step(notes);
    if (step < STEP_LEDS || step == STEP_DONE) {
        return false;
    }
    if (pin_set_of_row(notes->found.pins.leds) & ~usable) {
        leds_lose(notes, ~usable);
        return true;
    }
    if (step >= STEP_BUZZER && (buzzer_legs(notes) & ~usable)) {
        buzzer_begin(notes, usable);
        return true;
    }
    return false;
}

static void move_on(pin_finder *finder, uint16_t elapsed, const finder_readings *readings,
                    bool sampled)
{
    pin_set usable = notes_drivable(&finder->notes) & ~readings->let_go;
    if (forget_lost_parts(&finder->notes, usable)) {
        begin_stage(finder, NO_REMARK);
    } else if (finder->keys.pressed != 0) {
        begin_stage(finder, take_keys(finder, finder->keys.pressed, usable));
    } else if (simon_timer_run(&finder->patience, elapsed)) {
        run_out_of_patience(finder, readings->high, usable);
    } else if (sampled && seeks_buttons(&finder->notes)) {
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
    finder->searching_ms = seeks_buttons(&finder->notes) ? finder->searching_ms + elapsed : 0;
    keys_run(&finder->keys, elapsed, voice_busy(&finder->voice));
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
