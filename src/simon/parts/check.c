// The phases of the wiring check. console/advice.c puts its findings into words.
#include "simon/parts/check.h"
#include <string.h>

enum {
    INTRODUCTION_MS = 1000,
    PATIENCE_MS = 8000,
    REST_MS = 500,
    TONE_MS = 700,
    VERDICT_MS = 5000,
    BLINK_MS = 256,
    POLL_MS = 20,    // longer than any sound switch chatters, so a spare pin needs no debouncing
    CHATTER_MS = 50, // no finger is back on a button this soon
    MOST_ASKS = 4,
    MOST_RETURNS = 8,
    LOW_HZ = 262,
    HIGH_HZ = 880,
};

static void enter(simon_check *check, simon_check_phase phase, simon_timer length)
{
    check->phase = phase;
    check->timer = length;
}

static const simon_pins *pins_of(const simon_check *check)
{
    return &check->circuit->config->pins;
}

static void ask(simon_check *check)
{
    check->earlier_answer = check->answer;
    check->answer = SIMON_NO_PIN;
    check->asked++;
    check->returns = 0;
    enter(check, SIMON_CHECK_ASK, PATIENCE_MS);
}

static void next_colour(simon_check *check)
{
    check->answer = SIMON_NO_PIN;
    check->asked = 0;
    if (++check->colour < pins_of(check)->colours) {
        ask(check);
    } else {
        enter(check, SIMON_CHECK_DRIVING_DARK, SIMON_AT_ONCE);
    }
}

static void weigh_answer(simon_check *check)
{
    if (check->answer != SIMON_NO_PIN && check->answer == check->earlier_answer) {
        check->found[check->colour] = check->answer;
        next_colour(check);
    } else if (check->asked == MOST_ASKS) {
        next_colour(check);
    } else {
        ask(check);
    }
}

static void move_on(simon_check *check, simon_toy *toy)
{
    simon_circuit *circuit = check->circuit;
    switch (check->phase) {
    case SIMON_CHECK_BEGUN:
        enter(check, SIMON_CHECK_INTRODUCTION, INTRODUCTION_MS);
        break;
    case SIMON_CHECK_INTRODUCTION:
        enter(check, SIMON_CHECK_SENSING, SIMON_AT_ONCE);
        simon_circuit_sense_afresh(circuit);
        return;
    case SIMON_CHECK_SENSING:
        if (circuit->phase != SIMON_CIRCUIT_STEADY) {
            enter(check, SIMON_CHECK_SENSING, SIMON_AT_ONCE);
            return;
        }
        check->suspect = simon_circuit_sensed_closed(circuit);
        ask(check);
        break;
    case SIMON_CHECK_ASK:
        next_colour(check);
        break;
    case SIMON_CHECK_HOLD:
        check->suspect |= circuit->contacts;
        check->answer = SIMON_NO_PIN;
        enter(check, SIMON_CHECK_REST, REST_MS);
        break;
    case SIMON_CHECK_REST:
        weigh_answer(check);
        break;
    case SIMON_CHECK_DRIVING_DARK:
        if (pins_of(check)->buzzer != SIMON_NO_PIN) {
            enter(check, SIMON_CHECK_LOW_TONE, TONE_MS);
        } else {
            enter(check, SIMON_CHECK_VERDICT, VERDICT_MS);
        }
        break;
    case SIMON_CHECK_LOW_TONE:
        enter(check, SIMON_CHECK_HIGH_TONE, TONE_MS);
        break;
    case SIMON_CHECK_HIGH_TONE:
        enter(check, SIMON_CHECK_VERDICT, VERDICT_MS);
        break;
    case SIMON_CHECK_VERDICT:
        simon_ask(toy, SIMON_DO_IDLE);
        return;
    }
    check->prompt = check->phase;
    simon_events_add(&toy->events, SIMON_EVENT_CHECK_PROMPT);
}

// A pin that has come loose never rests, and would keep the check on one LED for ever.
static void answer_returned(simon_check *check, uint8_t button)
{
    bool at_once = check->timer > REST_MS - CHATTER_MS;
    if (++check->returns > MOST_RETURNS) {
        if (at_once) {
            check->suspect |= button;
        }
        check->chattering &= (uint8_t)~simon_bit(check->colour);
        check->answer = SIMON_NO_PIN;
        return;
    }
    if (at_once) {
        check->chattering |= simon_bit(check->colour);
    }
    enter(check, SIMON_CHECK_HOLD, PATIENCE_MS);
}

// `button` is the set of one that the pin belongs to, or is empty for a spare pin.
static void pin_closed(simon_check *check, uint8_t pin, uint8_t button)
{
    if (check->phase == SIMON_CHECK_ASK) {
        check->answer = pin;
        check->answered = true;
        enter(check, SIMON_CHECK_HOLD, PATIENCE_MS);
    } else if (check->phase == SIMON_CHECK_REST && pin == check->answer) {
        answer_returned(check, button);
    }
}

static void pin_opened(simon_check *check, uint8_t pin)
{
    if (check->phase == SIMON_CHECK_HOLD && pin == check->answer) {
        enter(check, SIMON_CHECK_REST, REST_MS);
    }
}

static void poll(simon_check *check, uint8_t stray)
{
    check->poll_timer = POLL_MS;
    if (stray != check->stray) {
        pin_opened(check, check->stray);
        check->stray = stray;
        if (stray != SIMON_NO_PIN) {
            pin_closed(check, stray, 0);
        }
    }
}

static void listen(simon_check *check, const simon_buttons *buttons, uint16_t elapsed)
{
    check->shorted |= check->shorted_now;
    if (check->phase > SIMON_CHECK_SENSING && check->phase < SIMON_CHECK_VERDICT) {
        check->heard |= buttons->pressed;
        simon_circuit_prove(check->circuit); // a builder does not lean, and sensing hides chatter
    }
    for (uint8_t colour = 0; colour < pins_of(check)->colours; colour++) {
        // A suspect pin may be floating, so its noise must not answer for anyone.
        uint8_t bit = simon_bit(colour) & (uint8_t)~check->suspect;
        uint8_t pin = pins_of(check)->buttons[colour];
        if (buttons->pressed & bit) {
            pin_closed(check, pin, bit);
        } else if (buttons->released & bit) {
            pin_opened(check, pin);
        }
    }
    if (simon_timer_run(&check->poll_timer, elapsed)) {
        poll(check, check->stray_now);
    }
}

uint8_t simon_check_passed(const simon_check *check)
{
    uint8_t passed = 0;
    for (uint8_t colour = 0; colour < pins_of(check)->colours; colour++) {
        if (check->found[colour] == pins_of(check)->buttons[colour]) {
            passed |= simon_bit(colour);
        }
    }
    return passed & (uint8_t) ~(check->chattering | check->suspect | check->shorted);
}

static uint8_t lit_of(const simon_check *check)
{
    switch (check->phase) {
    case SIMON_CHECK_ASK:
    case SIMON_CHECK_HOLD:
        return simon_bit(check->colour);
    case SIMON_CHECK_VERDICT: // the polling keeps the steps coming
        return check->timer / BLINK_MS % 2 == 1 ? SIMON_ALL_COLOURS : simon_check_passed(check);
    default:
        return 0;
    }
}

// True whatever the sound setting: they are how the builder finds an active buzzer.
static uint16_t pitch_of(const simon_check *check)
{
    switch (check->phase) {
    case SIMON_CHECK_LOW_TONE:
        return LOW_HZ;
    case SIMON_CHECK_HIGH_TONE:
        return HIGH_HZ;
    default:
        return SIMON_SILENCE;
    }
}

static simon_timer step(simon_part *part, simon_toy *toy)
{
    simon_check *check = (simon_check *)part;
    if (toy->activity == SIMON_IN_CHECK && simon_timer_run(&check->timer, toy->elapsed)) {
        move_on(check, toy);
    }
    if (toy->activity != SIMON_IN_CHECK) {
        return SIMON_STOPPED;
    }
    listen(check, &toy->buttons, toy->elapsed);
    simon_signaller_hold(&toy->signaller, lit_of(check), pitch_of(check));
    return simon_timer_sooner(check->timer, check->poll_timer);
}

static void serve(simon_part *part, simon_toy *toy, simon_request *request)
{
    simon_check *check = (simon_check *)part;
    if (request->action == SIMON_DO_CHECK_WIRING) {
        *check = (simon_check){*part,
                               check->circuit,
                               .stray_now = SIMON_NO_PIN,
                               .answer = SIMON_NO_PIN,
                               .stray = SIMON_NO_PIN,
                               .poll_timer = POLL_MS};
        memset(check->found, SIMON_NO_PIN, sizeof check->found);
        enter(check, SIMON_CHECK_BEGUN, SIMON_AT_ONCE);
        simon_take_over(toy, SIMON_IN_CHECK);
    }
}

void simon_check_attach(simon_check *check, simon_toy *toy, simon_circuit *circuit)
{
    check->circuit = circuit;
    check->stray_now = SIMON_NO_PIN;
    simon_attach(toy, &check->part, step, serve);
}
