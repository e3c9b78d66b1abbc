// Following the finder by eye and ear.
#include "person.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define TOO_BRIEF UNO_MS(20) // to see or hear
#define LONGEST_BLINK UNO_MS(400)

enum { YES = 1, NO = 2 };

struct person person_new(struct uno *uno)
{
    return (struct person){
        .reaction = UNO_S(1), .hold = UNO_MS(150), .gap = UNO_MS(100), .uno = uno, .obeyed = true};
}

// What follows `opening`, or NULL.
static const char *after(const char *text, const char *opening)
{
    return strncmp(text, opening, strlen(opening)) == 0 ? text + strlen(opening) : NULL;
}

static void read_line(struct person *person, const struct uno_event *line)
{
    const char *instruction = after(line->text, "> ");
    const char *options = after(line->text, "  make flash ");
    if (instruction) {
        snprintf(person->instruction, sizeof person->instruction, "%s", instruction);
        person->told_at = line->end;
        person->obeyed = false;
        person->seen_lit = person->seen_dark = 0;
        if (after(instruction, "Do all LEDs go on and off")) {
            person->beeps_promised = strstr(instruction, "with beeps");
        }
    } else if (options) {
        snprintf(person->answer, sizeof person->answer, "%s", options);
    } else if (after(line->text, "Done.")) {
        person->done = true;
    } else if (after(line->text, "Simon pin finder")) {
        person->answer[0] = '\0';
        person->done = false;
        person->blinked = 0;
    }
}

// The first blink since the instruction, of this colour or with 0 of any.
static const struct uno_event *first_blink(const struct person *person, int colour)
{
    const struct uno *uno = person->uno;
    for (size_t i = uno_first_since(uno, UNO_LIGHTS, person->told_at);
         i < uno_count(uno, UNO_LIGHTS); i++) {
        const struct uno_event *light = uno_event(uno, UNO_LIGHTS, i);
        uno_time lit = light->end - light->start;
        if (lit > TOO_BRIEF && lit < LONGEST_BLINK && (!colour || light->colour == colour)) {
            return light;
        }
    }
    return NULL;
}

// A click has no pitch.
static bool heard(const struct person *person)
{
    const struct uno *uno = person->uno;
    for (size_t i = uno_first_since(uno, UNO_TONES, person->told_at); i < uno_count(uno, UNO_TONES);
         i++) {
        const struct uno_event *tone = uno_event(uno, UNO_TONES, i);
        uno_time end = tone->end == UNO_NEVER ? uno_now(uno) : tone->end;
        if (tone->hz > 0 && end - tone->start > TOO_BRIEF) {
            return true;
        }
    }
    return false;
}

static int yes_if(bool so)
{
    return so ? YES : NO;
}

// The answer to one of the review's questions, or 0.
static int decide_on_review(const struct person *person)
{
    const char *told = person->instruction;
    unsigned all = (1U << uno_colours(person->uno)) - 1;
    bool lights_right = (person->seen_lit & person->seen_dark) == all;
    bool sound_right = heard(person) == person->beeps_promised;
    if (after(told, "Do all LEDs go on and off")) {
        return yes_if(lights_right && sound_right);
    }
    if (after(told, "Is something wrong with the LEDs")) {
        return yes_if(!lights_right);
    }
    if (after(told, "Is the buzzer wrong")) {
        return yes_if(!sound_right);
    }
    return after(told, "Forget it all") ? NO : 0;
}

// The button that the instruction calls for, or 0.
static int decide(const struct person *person)
{
    const char *told = person->instruction;
    unsigned lit = uno_leds(person->uno);
    int colours = uno_colours(person->uno);
    const char *rest;
    if (colours >= 4 && strstr(told, "If you do have a button 4")) {
        return 4;
    }
    if (colours >= 5 && !person->skims && strstr(told, "If you have a button 5")) {
        return 5;
    }
    if ((rest = after(told, "Press button "))) {
        return *rest - '0' <= colours ? *rest - '0' : 1;
    }
    if ((rest = after(told, "Is the LED beside button "))) {
        return yes_if(first_blink(person, *rest - '0'));
    }
    if ((rest = after(told, "Does your game have just "))) {
        return yes_if(*rest - '0' == colours);
    }
    if (after(told, "Are all your LEDs dark")) {
        return yes_if(lit == 0);
    }
    if (after(told, "Are all your LEDs lit")) {
        return yes_if(lit == (1U << colours) - 1);
    }
    if (after(told, "Is any LED still")) {
        return yes_if(lit != 0);
    }
    if (after(told, "Do you hear")) {
        return yes_if(heard(person));
    }
    return after(told, "Paused") ? 1 : decide_on_review(person);
}

static void press(struct person *person, int button)
{
    struct uno *uno = person->uno;
    if (++person->presses == person->slip_at) {
        bool is_question = strstr(person->instruction, "1 = yes");
        button = is_question ? yes_if(button == NO) : button % uno_colours(uno) + 1;
    }
    uno_press_at(uno, uno_now(uno), button, person->hold);
    if (person->presses_twice) {
        uno_press_at(uno, uno_now(uno) + person->hold + person->gap, button, person->hold);
    }
    person->obeyed = true;
}

void person_glance(struct person *person)
{
    struct uno *uno = person->uno;
    while (person->lines_read < uno_count(uno, UNO_LINES)) {
        read_line(person, uno_event(uno, UNO_LINES, person->lines_read++));
    }
    person->seen_lit |= uno_leds(uno);
    person->seen_dark |= ~uno_leds(uno);
    if (person->blinked) { // a slow hand goes on, even if the finder has moved to the next pin
        if (uno_now(uno) >= person->press_at) {
            press(person, person->blinked);
            person->blinked = 0;
        }
    } else if (!person->obeyed && after(person->instruction, "Trying ")) {
        const struct uno_event *blink = first_blink(person, 0);
        person->blinked = blink ? blink->colour : 0;
        person->press_at = blink ? blink->start + person->reaction : 0;
    } else if (!person->obeyed && uno_now(uno) >= person->told_at + person->reaction) {
        int button = decide(person);
        if (button) {
            press(person, button);
        }
    }
}

bool person_follow(struct person *person, const char *text, uno_time limit)
{
    struct uno *uno = person->uno;
    for (uno_time end = uno_now(uno) + limit; uno_now(uno) < end;) {
        uno_run(uno, PERSON_GLANCE);
        if (text && strstr(uno_serial_text(uno), text)) {
            return true;
        }
        person_glance(person);
        if (person->done) {
            return !text;
        }
    }
    return false;
}
