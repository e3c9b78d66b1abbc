// Finding the buzzer.
#include "buzzer.h"

void buzzer_begin(finder_notes *notes, pin_set usable)
{
    pin_set spare = usable & ~pin_set_of_row(notes->found.pins.leds);
    notes->search = (buzzer_search){.spare = spare, .first = spare};
    notes->found.pins.buzzer = SIMON_NO_PIN;
    notes->found.pins.buzzer_second = SIMON_NO_PIN;
    notes->found.defaults.sound = SIMON_SOUND_ON;
    notes->stage = spare != 0 ? STAGE_ANY_SOUND : STAGE_REVIEW;
}

// By one bit of each pin's place among the spare ones: any two places differ in some bit.
static void split_again(finder_notes *notes)
{
    buzzer_search *search = &notes->search;
    search->second = 0;
    uint8_t place = 0;
    for (pin_set left = search->spare; left != 0; left = pin_set_without_lowest(left), place++) {
        if (place >> search->split & 1) {
            search->second |= pin_set_of(pin_set_lowest(left));
        }
    }
    search->first = search->spare & ~search->second;
    search->split++;
    if (search->second == 0) {
        notes->stage = STAGE_REVIEW; // there is no buzzer
    }
}

static void keep_half(buzzer_search *search, bool lower)
{
    pin_set *side = pin_set_count(search->first) > 1 ? &search->first : &search->second;
    pin_set half = pin_set_lower_half(*side);
    *side = lower ? half : *side & ~half;
}

static void narrow(finder_notes *notes)
{
    bool several =
        pin_set_count(notes->search.first) > 1 || pin_set_count(notes->search.second) > 1;
    notes->stage = several ? STAGE_WHICH_HALF : STAGE_THIS_BUZZER;
}

static void accept_buzzer(finder_notes *notes)
{
    pin_set legs = notes->search.first | notes->search.second;
    notes->found.pins.buzzer = pin_set_lowest(legs);
    notes->found.pins.buzzer_second = pin_set_lowest(pin_set_without_lowest(legs));
    notes->stage = (legs & pin_set_of(FINDER_D13)) ? STAGE_BUZZER_ON_D13 : STAGE_BEEPS_ON_HIGH;
}

// Between two pins, that only shows which one has the + leg.
static void accept_beeper_on_low(simon_config *found)
{
    uint8_t plus = found->pins.buzzer_second;
    if (plus == SIMON_NO_PIN) {
        found->defaults.sound = SIMON_SOUND_BEEPER_LOW;
        return;
    }
    found->pins.buzzer_second = found->pins.buzzer;
    found->pins.buzzer = plus;
    found->defaults.sound = SIMON_SOUND_BEEPER;
}

finder_remark buzzer_take_answer(finder_notes *notes, bool yes, pin_set usable)
{
    switch (notes->stage) {
    case STAGE_ANY_SOUND:
        if (yes) {
            narrow(notes);
        } else {
            split_again(notes);
        }
        break;
    case STAGE_WHICH_HALF:
        keep_half(&notes->search, yes);
        narrow(notes);
        break;
    case STAGE_THIS_BUZZER:
        if (!yes) {
            buzzer_begin(notes, usable);
            return (finder_remark){REMARK_SOUND_LOST, 0};
        }
        if (notes->search.second != 0) {
            notes->stage = STAGE_ONE_LEG_ONLY;
        } else {
            accept_buzzer(notes);
        }
        break;
    case STAGE_ONE_LEG_ONLY: // so the first question had a wrong no
        if (yes) {
            notes->search.first |= notes->search.second;
            notes->search.second = 0;
            narrow(notes);
        } else {
            accept_buzzer(notes);
        }
        break;
    case STAGE_BEEPS_ON_HIGH:
        notes->found.defaults.sound = yes ? SIMON_SOUND_BEEPER : SIMON_SOUND_ON;
        notes->stage = yes ? STAGE_REVIEW : STAGE_BEEPS_ON_LOW;
        break;
    case STAGE_BEEPS_ON_LOW:
        if (yes) {
            accept_beeper_on_low(&notes->found);
        }
        notes->stage = STAGE_REVIEW;
        break;
    default:
        buzzer_begin(notes, usable);
        break;
    }
    return NO_REMARK;
}

finder_show buzzer_show_of(const finder_notes *notes)
{
    buzzer_search search = notes->search;
    pin_set first = pin_set_of(notes->found.pins.buzzer);
    pin_set second = pin_set_of(notes->found.pins.buzzer_second);
    switch (notes->stage) {
    case STAGE_WHICH_HALF:
        keep_half(&search, true);
        return (finder_show){SHOW_TONE, search.first, search.second};
    case STAGE_ANY_SOUND:
    case STAGE_THIS_BUZZER:
        return (finder_show){SHOW_TONE, search.first, search.second};
    case STAGE_ONE_LEG_ONLY:
        return (finder_show){SHOW_TONE, search.first | search.second, 0};
    case STAGE_BEEPS_ON_HIGH:
        return (finder_show){SHOW_BEEP, first, second};
    case STAGE_BEEPS_ON_LOW:
        return (finder_show){SHOW_BEEP, second, first};
    default:
        return (finder_show){SHOW_STEADY, 0, 0};
    }
}
