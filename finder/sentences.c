// The sentences.
#include "sentences.h"
#include "buttons.h"
#include "buzzer.h"
#include "leds.h"
#include "simon/base/rom.h"
#include "simon/base/version.h"

#define SAY(text) simon_print(printer, SIMON_TEXT(text))
#define SAY_WITH(text, first, second)                                                              \
    simon_print_values(printer, SIMON_TEXT(text), (uint8_t)(first), (uint8_t)(second))
#define YES_OR_NO " Button 1 = yes, 2 = no, 3 = go back.\n"

// Two to a message, so that all 18 fit the queue with a few words round them.
static void say_pins(simon_printer *printer, pin_set pins)
{
    while (pins != 0) {
        uint8_t first = pin_set_lowest(pins);
        pins = pin_set_without_lowest(pins);
        if (pins == 0) {
            SAY_WITH(" %p", first, 0);
        } else {
            SAY_WITH(" %p %p", first, pin_set_lowest(pins));
        }
        pins = pin_set_without_lowest(pins);
    }
}

// From 1.
static uint8_t place_in(const uint8_t row[SIMON_USUAL_COLOURS], uint8_t pin)
{
    uint8_t place = 1;
    while (place < SIMON_USUAL_COLOURS && row[place - 1] != pin) {
        place++;
    }
    return place;
}

static void say_no_answer(simon_printer *printer, const finder_notes *notes)
{
    SAY("Problem: no button answered. If you pressed one and let it go:\n");
    if (notes->found.pins.colours == 0) {
        SAY("  Check the wire from GND or 5V to the buttons' rail.\n"
            "  Buttons that go to 5V each need 10k from their pin to GND.\n");
    }
    SAY("  That button needs one wire to a pin and one to its rail, pushed in firmly,\n"
        "  on legs at opposite corners. Its pin must not be D0, D1, D13, A6 or A7.\n");
}

static void say_other_counts(simon_printer *printer)
{
    SAY("  The finder knows only three or four colours. For two, or five to eight,\n"
        "  follow each wire, and give the pins yourself, as LEDS= and BUTTONS=.\n");
}

static void say_restless(simon_printer *printer, pin_set pins)
{
    SAY("Problem: with no button pressed, these pins still answered:");
    say_pins(printer, pins);
    SAY(".\n  If an LED or a sensor is on one, pull that wire out until step 2.\n");
}

static void say_strays(simon_printer *printer, pin_set pins)
{
    SAY("The buttons are on %B. These pins answered too:");
    say_pins(printer, pins);
    SAY(".\nThey will be tried as LEDs, so press no spare button from now on.\n"
        "If you pulled out a wire, put it back now.\n");
}

// While pins are being tried, button 3 first means the LED beside it.
static void say_led(simon_printer *printer, const finder_notes *notes, uint8_t pin)
{
    SAY_WITH("LED %n is on %p.", place_in(notes->found.pins.leds, pin), pin);
    if (notes->stage == STAGE_SCANNING) {
        SAY(" To take that back, press button 3, and again when asked.");
    }
    SAY("\n");
}

void say_remark(simon_printer *printer, const finder_notes *notes, finder_remark remark)
{
    uint8_t pin = pin_set_lowest(remark.pins);
    switch (remark.kind) {
    case REMARK_NONE:
        break;
    case REMARK_BUTTON:
        SAY_WITH("Button %n is on %p.\n", place_in(notes->found.pins.buttons, pin), pin);
        break;
    case REMARK_THREE_BUTTONS:
        SAY_WITH("That was %p, button 1, so there are three colours.\n", pin, 0);
        break;
    case REMARK_TWO_BUTTONS:
        SAY_WITH("Problem: that was %p, button 1, so there seem to be only two buttons.\n", pin, 0);
        say_other_counts(printer);
        SAY("  If you have more, that was a slip, or two of them are on one pin.\n");
        break;
    case REMARK_FIFTH_BUTTON:
        SAY_WITH("Problem: %p seems to be a fifth button.\n", pin, 0);
        say_other_counts(printer);
        SAY("  If you have no more than four, another pin passed for one. Start again.\n");
        break;
    case REMARK_MORE_BUTTONS:
        SAY("Problem: there are more than four buttons, or another pin passed for one.\n");
        say_other_counts(printer);
        break;
    case REMARK_NO_ANSWER:
        say_no_answer(printer, notes);
        break;
    case REMARK_TWO_PINS:
        SAY("Problem: several pins answered at once:");
        say_pins(printer, remark.pins);
        SAY(".\n  Press one button at a time. If you did, look for wires that touch.\n");
        break;
    case REMARK_STARTING_OVER:
        SAY_WITH("Starting over, as %p answered twice. (Two buttons on one pin do that too.)\n",
                 pin, 0);
        break;
    case REMARK_SAME_PIN:
        SAY_WITH("Problem: %p answered twice, so we start again.\n"
                 "  If that was two buttons, they are on one pin. Unplug the board, and move\n"
                 "  one wire. If it was the same button, no harm is done.\n",
                 pin, 0);
        break;
    case REMARK_OTHER_PIN:
        SAY_WITH("Problem: %p is not the pin that answered before, so we start again.\n"
                 "  Press the buttons in the same order both times.\n",
                 pin, 0);
        break;
    case REMARK_BUTTON_ON_D13:
        SAY("Problem: that button is on D13, which the board drives at every reset.\n"
            "  Unplug the board, and move its wire to a free pin: D2 to D12, or A0 to A5.\n");
        break;
    case REMARK_RESTING_LOW:
        SAY("Problem: the buttons differ. These read low, and the others high:");
        say_pins(printer, remark.pins);
        SAY(".\n  If none is held, some go to 5V and some to GND. Unplug the board, and wire\n"
            "  them all the same way. Or press reset, to find the buttons again.\n");
        break;
    case REMARK_RESTLESS:
        say_restless(printer, remark.pins);
        break;
    case REMARK_STRAYS:
        say_strays(printer, remark.pins);
        break;
    case REMARK_LOOSE:
        SAY("If a press does nothing, a wire is loose. Push in the buttons, their rail's\n"
            "wire, and the wires to %B. Or press reset to start again.\n");
        break;
    case REMARK_TWO_KEYS:
        SAY("That was two buttons at once. Press just one.\n");
        break;
    case REMARK_FOURTH_KEY:
        SAY("Button 4 is no answer to this, so here it is again.\n");
        break;
    case REMARK_HELD:
        SAY_WITH("Problem: button %n on %p reads pressed.\n"
                 "  Let go of it. If you have, push its wires and legs in firmly.\n",
                 place_in(notes->found.pins.buttons, pin), pin);
        break;
    case REMARK_LED:
        say_led(printer, notes, pin);
        break;
    case REMARK_SLOWER:
        SAY("An LED is still missing. Here are the pins again, more slowly.\n");
        break;
    case REMARK_SOUND_LOST:
        SAY("Problem: the sound was lost on the way, so we look for the buzzer again.\n"
            "  Listen for a second before each answer, and check that it is pushed in.\n");
        break;
    case REMARK_BACK:
        SAY("Going back.\n");
        break;
    }
}

void say_heading(simon_printer *printer, finder_step_name step)
{
    switch (step) {
    case STEP_WARNING:
        SAY("Simon pin finder " SIMON_VERSION "\n");
        break;
    case STEP_BUTTONS:
        SAY("\nStep 1 of 3: the buttons. Number them in any order, such as left to right.\n"
            "Lights may glow meanwhile. To start over, press the last button you pressed.\n");
        break;
    case STEP_LEDS:
        SAY("\nStep 2 of 3: the LEDs. Answer with the buttons, and ignore any sound.\n"
            "Ignore the small lights on the board itself too: ON, L, TX and RX.\n");
        break;
    case STEP_BUZZER:
        SAY("\nStep 3 of 3: the buzzer. If you have none, answer no each time.\n");
        break;
    case STEP_REVIEW:
    case STEP_DONE:
        SAY("\n");
        break;
    }
}

static void say_no_led(simon_printer *printer, const finder_notes *notes)
{
    for (pin_set left = leds_lacking(notes); left != 0; left = pin_set_without_lowest(left)) {
        uint8_t pin = pin_set_lowest(left);
        SAY_WITH("Problem: button %n on %p has no LED.\n", place_in(notes->found.pins.buttons, pin),
                 pin);
    }
    SAY("  An LED that never blinked may be in backwards, or one column off.\n"
        "  Each needs a resistor, a wire to its rail, and its own pin (not D0 or D1).\n");
}

static void say_sounding(simon_printer *printer, const finder_notes *notes)
{
    finder_show show = buzzer_show_of(notes);
    SAY("Sounding");
    say_pins(printer, show.on.high);
    if (show.on.low != 0) {
        SAY(" against");
        say_pins(printer, show.on.low);
    }
    SAY(".\n");
}

static void say_buzzer_found(simon_printer *printer, const simon_config *found, pin_set let_go)
{
    const simon_pins *pins = &found->pins;
    if (pins->buzzer == SIMON_NO_PIN) {
        SAY("Buzzer: none. If you do have one, push it in, and press button 2 to look again.\n");
        if (let_go != 0) {
            SAY("Problem: if you have a buzzer, it may be on a pin that was let go.\n"
                "  Unplug the board, and put 330 ohms between that pin and the buzzer.\n");
        }
        return;
    }
    if (pins->buzzer_second == SIMON_NO_PIN) {
        SAY_WITH("Buzzer: %p", pins->buzzer, 0);
    } else {
        SAY_WITH("Buzzer: %p %p", pins->buzzer, pins->buzzer_second);
    }
    if (found->defaults.sound == SIMON_SOUND_ON) {
        SAY(", passive\n");
    } else {
        SAY(", active, so it has one pitch\n");
    }
}

static void say_found(simon_printer *printer, const simon_config *found, pin_set let_go)
{
    simon_print(printer, found->leds_off_driven ? SIMON_TEXT("Lamps: %L") : SIMON_TEXT("LEDs: %L"));
    simon_print(printer, found->leds_on_low ? SIMON_TEXT(", lit by a low\n")
                                            : SIMON_TEXT(", lit by a high\n"));
    simon_print(printer, found->usual_rail == SIMON_TO_GND
                             ? SIMON_TEXT("Buttons: %B, wired to GND\n")
                             : SIMON_TEXT("Buttons: %B, wired to 5V\n"));
    say_buzzer_found(printer, found, let_go);
    SAY("This is how the game would drive them. If the list is wrong, answer no.\n");
}

void say_preface(simon_printer *printer, const finder_notes *notes, pin_set let_go)
{
    switch (notes->stage) {
    case STAGE_WARNING:
        SAY("This finds how your game is wired. It tries every pin, whatever is on it.\n"
            "It is for games of three or four colours.\n");
        break;
    case STAGE_DARK_AFTER_ALL:
        SAY("To be sure, they were lit and switched off once more.\n");
        break;
    case STAGE_NO_LED:
        say_no_led(printer, notes);
        break;
    case STAGE_UNLIKE_LEDS:
        SAY("Problem: neither a high nor a low on %L lights all the LEDs.\n"
            "  An answer may have been wrong. Or some go to GND and some to 5V: then unplug\n"
            "  the board, and wire them all the same way. If a button was missed, press\n"
            "  the board's reset button.\n");
        say_other_counts(printer);
        break;
    case STAGE_ANY_SOUND:
    case STAGE_WHICH_HALF:
    case STAGE_THIS_BUZZER:
    case STAGE_ONE_LEG_ONLY:
        say_sounding(printer, notes);
        break;
    case STAGE_BEEPS_ON_HIGH:
        SAY("An active buzzer beeps on a steady level, and a passive one only clicks.\n");
        break;
    case STAGE_REVIEW:
        say_found(printer, &notes->found, let_go);
        break;
    default:
        break;
    }
}

void say_instruction(simon_printer *printer, const finder_notes *notes)
{
    switch (notes->stage) {
    case STAGE_WARNING:
        SAY("> First unplug any relay, lock or motor. Step 1 starts by itself in 8 seconds.\n");
        break;
    case STAGE_FIRST_PRESSES:
        if (notes->found.pins.colours == FINDER_FEWEST_COLOURS) {
            SAY("> Press button 4, and let go. If you have only three, press button 1 again.\n");
        } else if (notes->found.pins.colours == SIMON_FEWEST_COLOURS) {
            SAY("> Press button 3, and let go. If you have only two, press button 1 again.\n");
        } else {
            SAY_WITH("> Press button %n, and let go.\n", notes->found.pins.colours + 1, 0);
        }
        break;
    case STAGE_SECOND_PRESSES:
        SAY_WITH("> Press button %n again, to be sure.", notes->pressed_twice + 1, 0);
        if (buttons_fourth_may_come(notes)) {
            SAY(" If you do have a button 4, press that.");
        } else if (buttons_fifth_may_come(notes)) {
            SAY(" If you have a button 5, press that.");
        }
        SAY("\n");
        break;
    case STAGE_LETTING_GO:
        break;
    case STAGE_UNLIKE_BUTTONS:
        SAY("> Let go of all the buttons.\n");
        break;
    case STAGE_HANDS_OFF:
        SAY("> Touch nothing for 12 seconds. This looks for a pin that answers by itself.\n");
        break;
    case STAGE_STRAY_PINS:
        SAY_WITH("> Does your game have just %n buttons?" YES_OR_NO, notes->found.pins.colours, 0);
        break;
    case STAGE_GIVEN_UP:
        SAY("> Stopped. To go on, press the board's reset button. If a lamp is lit, unplug.\n");
        break;
    case STAGE_DARK_AFTER_ALL:
    case STAGE_ALL_DARK:
        SAY("> Are all your LEDs dark?" YES_OR_NO);
        break;
    case STAGE_SCANNING:
        SAY_WITH("> Trying %p. If an LED blinks, press the button beside it. If not, wait.\n",
                 notes->scan.pin, 0);
        break;
    case STAGE_THIS_LED:
        SAY_WITH("> Is the LED beside button %n blinking?" YES_OR_NO, notes->scan.colour + 1, 0);
        break;
    case STAGE_NO_LED:
    case STAGE_UNLIKE_LEDS:
        SAY("> Press button 1 to try again, or button 3 to go back.\n");
        break;
    case STAGE_LIT_ON_HIGH:
        SAY("> Are all your LEDs lit?" YES_OR_NO);
        break;
    case STAGE_LIT_ON_LOW:
        SAY("> Are all your LEDs lit now?" YES_OR_NO);
        break;
    case STAGE_STILL_LIT:
        SAY("> Is any LED still brightly lit?" YES_OR_NO);
        break;
    case STAGE_ANY_SOUND:
    case STAGE_WHICH_HALF:
    case STAGE_THIS_BUZZER:
    case STAGE_ONE_LEG_ONLY:
        SAY("> Do you hear the buzzer?" YES_OR_NO);
        break;
    case STAGE_BEEPS_ON_HIGH:
        SAY("> Do you hear beeps, not just clicks?" YES_OR_NO);
        break;
    case STAGE_BEEPS_ON_LOW:
        SAY("> Do you hear beeps now, not just clicks?" YES_OR_NO);
        break;
    case STAGE_BEEPS_ON_EITHER:
        SAY("> Do you hear beeps this time?" YES_OR_NO);
        break;
    case STAGE_REVIEW:
        if (buzzer_legs(notes) != 0) {
            SAY("> Do all LEDs go on and off, with beeps?" YES_OR_NO);
        } else {
            SAY("> Do all LEDs go on and off?" YES_OR_NO);
        }
        break;
    case STAGE_LEDS_WRONG:
        SAY("> Is something wrong with the LEDs?" YES_OR_NO);
        break;
    case STAGE_BUZZER_WRONG:
        SAY("> Is the buzzer wrong, or not found?" YES_OR_NO);
        break;
    case STAGE_START_OVER:
        SAY("> Forget it all, and go to step 1?" YES_OR_NO);
        break;
    case STAGE_DONE:
        SAY("Done. To start again, press the board's reset button.\n");
        break;
    }
}

void say_paused(simon_printer *printer)
{
    SAY("> Paused, as no answer came. Press any button to go on.\n");
}

void say_let_go(simon_printer *printer, uint8_t pin)
{
    SAY_WITH("Problem: %p reads back wrong, so it was let go and is not tried again.\n"
             "  It has a wire to 5V or GND, a pressed button, or a part with no resistor.\n",
             pin, 0);
}
