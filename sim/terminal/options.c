// The command line.
#include "terminal/options.h"

#include <err.h>
#include <getopt.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

static const char usage[] =
    "Usage: simon [OPTION]... [IMAGE]\n"
    "Plays Simon on a virtual Arduino Uno. IMAGE is any Uno .hex or .elf of up to\n"
    "16 MiB; without it, the wiring's own image is played. With no terminal, a robot\n"
    "plays a short game.\n"
    "\n"
    "  --wiring NAME      %s (the first is the default)\n"
    "  --leds PINS        other pins for the LEDs, such as 2,3,4,5\n"
    "  --buttons PINS     other pins for the buttons, such as A0,A1,A2,A3\n"
    "                     (three pins in both make a board of three colours)\n"
    "  --buzzer PINS      another pin for the buzzer; two, such as 4,7; or none\n"
    "  --buttons-to RAIL  5v (with pull-downs) or gnd\n"
    "  --leds-on LEVEL    high (the default) or low: the level that lights an LED\n"
    "  --leds-off STATE   released (the default), or driven for lamps behind drivers\n"
    "  --sound KIND       beeper or beeper-low for an active buzzer; on is a passive one\n"
    "  --win-pin PIN      also show this pin's level\n"
    "  --arm-pin PIN      a switch from this pin to GND, open at first; a flips it\n"
    "  --fault FAULT      wire the breadboard wrongly: no-pulldown:2, no-pulldowns,\n"
    "                     stuck:2, dead:2, swapped:2,3 or wrong-pin:2,A0\n"
    "  --game NAME        tell the robot the image's game: solo, reverse, add or knockout\n"
    "  --length N         tell the robot the length that wins\n"
    "  --start N          tell the robot the first round's length\n"
    "  --code STEPS       tell the robot the code, such as 11342\n"
    "  --help, --version\n"
    "\n"
    "Keys: the digits are the buttons, ? lists the rest, and q quits.\n"
    "Records are kept in $XDG_STATE_HOME/simonsays, or ~/.local/state/simonsays.\n";

// The wiring's own options come first.
enum {
    WIN_PIN = WIRING_OPTIONS,
    ARM_PIN,
    FAULT,
    GAME,
    LENGTH,
    START,
    CODE,
    HELP,
    SHOW_VERSION,
    OPTION_COUNT
};

static const struct option known[OPTION_COUNT + 1] = {
    {"wiring", required_argument, NULL, WIRING_OPTION_NAME},
    {"leds", required_argument, NULL, WIRING_OPTION_LEDS},
    {"buttons", required_argument, NULL, WIRING_OPTION_BUTTONS},
    {"buzzer", required_argument, NULL, WIRING_OPTION_BUZZER},
    {"buttons-to", required_argument, NULL, WIRING_OPTION_BUTTONS_TO},
    {"leds-on", required_argument, NULL, WIRING_OPTION_LEDS_ON},
    {"leds-off", required_argument, NULL, WIRING_OPTION_LEDS_OFF},
    {"sound", required_argument, NULL, WIRING_OPTION_SOUND},
    {"win-pin", required_argument, NULL, WIN_PIN},
    {"arm-pin", required_argument, NULL, ARM_PIN},
    {"fault", required_argument, NULL, FAULT},
    {"game", required_argument, NULL, GAME},
    {"length", required_argument, NULL, LENGTH},
    {"start", required_argument, NULL, START},
    {"code", required_argument, NULL, CODE},
    {"help", no_argument, NULL, HELP},
    {"version", no_argument, NULL, SHOW_VERSION},
};

int options_pin(const char *what, const char *text)
{
    int pin;
    if (!pin_read(what, text, &pin)) {
        errx(EXIT_USAGE, "%s", uno_error());
    }
    return pin;
}

int options_uses(const struct options *options, int pin)
{
    return wiring_uses(&options->wiring, pin) + (options->win_pin == pin) +
           (options->arm_pin == pin);
}

static enum robot_game parse_game(const char *text)
{
    static const char *const names[] = {[ROBOT_SOLO] = "solo",
                                        [ROBOT_REVERSE] = "reverse",
                                        [ROBOT_ADD] = "add",
                                        [ROBOT_KNOCKOUT] = "knockout"};
    for (size_t game = 0; game < sizeof names / sizeof *names; game++) {
        if (strcasecmp(text, names[game]) == 0) {
            return (enum robot_game)game;
        }
    }
    errx(EXIT_USAGE, "--game is solo, reverse, add or knockout, not '%s'", text);
}

static int parse_length(const char *what, const char *text)
{
    char *end;
    long length = strtol(text, &end, 10);
    if (*end || length < 1 || length > LONGEST) {
        errx(EXIT_USAGE, "%s is 1 to %d, not '%s'", what, LONGEST, text);
    }
    return (int)length;
}

static void parse_wiring(struct options *options, char *const *given)
{
    char names[WIRING_OPTIONS][16];
    struct wiring_word words[WIRING_OPTIONS];
    for (int i = 0; i < WIRING_OPTIONS; i++) {
        snprintf(names[i], sizeof *names, "--%s", known[i].name);
        words[known[i].val] = (struct wiring_word){names[i], given[known[i].val]};
    }
    if (!wiring_from_words(words, &options->wiring)) {
        errx(EXIT_USAGE, "%s", uno_error());
    }
}

static int parse_free_pin(const struct options *options, const char *what, char *text)
{
    char *rest;
    const char *name = strtok_r(text, ", ", &rest);
    if (!name || strtok_r(NULL, ", ", &rest)) {
        errx(EXIT_USAGE, "%s takes 1 pin", what);
    }
    int pin = options_pin(what, name);
    if (options_uses(options, pin) > 0) {
        errx(EXIT_USAGE, "%s is used twice", pin_name(pin));
    }
    return pin;
}

static void parse_code(struct options *options, const char *text)
{
    int colours = wiring_colours(&options->wiring);
    for (const char *step = text; *step; step++) {
        if (*step == ',' || *step == ' ') {
            continue;
        }
        if (*step < '1' || *step > '0' + colours || options->code_length == LONGEST) {
            errx(EXIT_USAGE, "--code is up to %d steps from 1 to %d, not '%s'", LONGEST, colours,
                 text);
        }
        options->code[options->code_length++] = *step - '0';
    }
}

// The images lie beside the program in a build, and in ../share once it is installed.
static void find_image(struct options *options, const char *wiring)
{
    char program[PATH_MAX / 2] = "";
    if (readlink("/proc/self/exe", program, sizeof program - 1) < 0) {
        err(EXIT_FAILURE, "cannot tell where the images are; name one");
    }
    const char *folder = dirname(program);
    static const char *const places[] = {"", "/../share/simonsays"};
    for (size_t i = 0; i < sizeof places / sizeof *places; i++) {
        snprintf(options->image, sizeof options->image, "%s%s/simon-%s.hex", folder, places[i],
                 wiring);
        if (access(options->image, F_OK) == 0) {
            return;
        }
    }
    errx(EXIT_FAILURE, "simon-%s.hex is in neither %s nor %s%s", wiring, folder, folder, places[1]);
}

// A wiring's name as its image spells it.
static const char *plain_name(const char *typed)
{
    int index = 0;
    while (typed && strcasecmp(typed, wiring_name(index)) != 0) {
        index++;
    }
    return wiring_name(index);
}

void options_parse(struct options *options, int count, char **arguments)
{
    char *given[OPTION_COUNT] = {0};
    for (int option; (option = getopt_long(count, arguments, "", known, NULL)) != -1;) {
        if (option == HELP) {
            printf(usage, wiring_names());
            exit(EXIT_SUCCESS);
        } else if (option == SHOW_VERSION) {
            puts("simon " SIMON_VERSION);
            exit(EXIT_SUCCESS);
        } else if (option == '?') {
            errx(EXIT_USAGE, "try --help");
        }
        given[option] = optarg;
    }
    *options = (struct options){
        .win_pin = NO_PIN, .arm_pin = NO_PIN, .fault = given[FAULT] ? given[FAULT] : ""};
    options->game = given[GAME] ? parse_game(given[GAME]) : ROBOT_SOLO;
    options->length = given[LENGTH] ? parse_length("--length", given[LENGTH]) : LONGEST;
    options->start = given[START] ? parse_length("--start", given[START]) : 1;
    parse_wiring(options, given);
    if (given[WIN_PIN]) {
        options->win_pin = parse_free_pin(options, "--win-pin", given[WIN_PIN]);
    }
    if (given[ARM_PIN]) {
        options->arm_pin = parse_free_pin(options, "--arm-pin", given[ARM_PIN]);
    }
    parse_code(options, given[CODE] ? given[CODE] : "");
    if (optind + 1 < count) {
        errx(EXIT_USAGE, "it plays one image, so '%s' is one too many", arguments[optind + 1]);
    }
    if (optind < count) {
        snprintf(options->image, sizeof options->image, "%s", arguments[optind]);
    } else {
        find_image(options, plain_name(given[WIRING_OPTION_NAME]));
    }
}
