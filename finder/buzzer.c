// Finding the buzzer.
#include "buzzer.h"

enum { PLACE_BITS = 4, SPLITS = PLACE_BITS + 1 }; // there are at most 12 spare pins

void buzzer_begin(finder_notes *notes, pin_set usable)
{
    pin_set spare = usable & ~pin_set_of_row(notes->found.pins.leds);
    notes->search = (buzzer_search){.spare = spare, .first = spare};
    notes->found.pins.buzzer = SIMON_NO_PIN;
    notes->found.pins.buzzer_second = SIMON_NO_PIN;
    notes->found.defaults.sound = SIMON_SOUND_ON;
    notes->stage = spare != 0 ? STAGE_ANY_SOUND : STAGE_REVIEW;
}

// The spare pins are numbered from 0, and each split but the last goes by one bit of that place.
// Two places differ in two bits, or else in their parity, which is the last split. So every pair
// is parted twice, and one wrong no cannot lose a buzzer.
static bool goes_second(uint8_t place, uint8_t split)
{
    return split < PLACE_BITS ? (place >> split) & 1 : __builtin_parity(place);
}

static void try_next_split(finder_notes *notes)
{
    buzzer_search *search = &notes->search;
    if (search->split == SPLITS) {
        notes->stage = STAGE_REVIEW; // there is no buzzer
        return;
    }
    search->second = 0;
    uint8_t place = 0;
    for (pin_set left = search->spare; left != 0; left = pin_set_without_lowest(left), place++) {
        if (goes_second(place, search->split)) {
            search->second |= pin_set_of(pin_set_lowest(left));
        }
    }
    search->first = search->spare & ~search->second;
    search->split++;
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
    notes->stage = STAGE_BEEPS_ON_HIGH;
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
            try_next_split(notes);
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
        notes->stage = yes ? STAGE_REVIEW : STAGE_BEEPS_ON_EITHER;
        break;
    case STAGE_BEEPS_ON_EITHER: // asked because a tone sounds an active buzzer in the review too
        notes->stage = yes ? STAGE_BEEPS_ON_HIGH : STAGE_REVIEW;
        break;
    default: // no question of this step
        break;
    }
    return NO_REMARK;
}

static finder_drive tone(pin_set first, pin_set second)
{
    return (finder_drive){first, second, first | second};
}

finder_show buzzer_show_of(const finder_notes *notes)
{
    buzzer_search search = notes->search;
    pin_set first = pin_set_of(notes->found.pins.buzzer);
    pin_set second = pin_set_of(notes->found.pins.buzzer_second);
    switch (notes->stage) {
    case STAGE_WHICH_HALF:
        keep_half(&search, true);
        return (finder_show){SHOW_BURSTS, tone(search.first, search.second)};
    case STAGE_ANY_SOUND:
    case STAGE_THIS_BUZZER:
        return (finder_show){SHOW_BURSTS, tone(search.first, search.second)};
    case STAGE_ONE_LEG_ONLY:
        return (finder_show){SHOW_BURSTS, tone(search.first | search.second, 0)};
    case STAGE_BEEPS_ON_HIGH:
        return (finder_show){SHOW_BURSTS, {.high = first, .low = second}};
    case STAGE_BEEPS_ON_LOW:
        return (finder_show){SHOW_BURSTS, {.high = second, .low = first}};
    case STAGE_BEEPS_ON_EITHER:
        return (finder_show){SHOW_BLINK, {.high = first, .low = second}};
    default:
        return NO_SHOW;
    }
}

pin_set buzzer_legs(const finder_notes *notes)
{
    return pin_set_of(notes->found.pins.buzzer) | pin_set_of(notes->found.pins.buzzer_second);
}

finder_drive buzzer_sounding(const finder_notes *notes)
{
    pin_set first = pin_set_of(notes->found.pins.buzzer);
    pin_set second = pin_set_of(notes->found.pins.buzzer_second);
    switch (notes->found.defaults.sound) {
    case SIMON_SOUND_BEEPER:
        return (finder_drive){.high = first, .low = second};
    case SIMON_SOUND_BEEPER_LOW:
        return (finder_drive){.high = second, .low = first};
    default:
        return tone(first, second);
    }
}
