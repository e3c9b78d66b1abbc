// A day in a room with a game master, stages, tries and hum, where the power is cut at each write
// of each kind of save in turn. It keeps its own account of the room, and holds the prop to that.
// mk/soak.mk has the images' options.
#include "support/campaign.h"
#include "uno.h"
#include <stdio.h>
#include <string.h>

enum { WIN_PIN = PIN_A5, ARM_PIN = PIN_A4, STAGES = 3, TRIES = 3, WAIT_S = 20 };
enum { PROP_RING = 512 + 5 * 24, SLOT_SIZE = 24, PROP_SLOTS = 16, MARK_OF_PROP = 0xB2 };

static const char *const codes[][STAGES] = {{"113", "2413", "44321"}, {"42", "3311", "124"}};

static const struct room {
    const char *image;
    int win_ms;
    enum buttons_to buttons_to;
} rooms[] = {{"room-door", 0, BUTTONS_TO_GND}, {"room-latch", 8000, BUTTONS_TO_5V}};

struct state {
    int code, stage, tries, solved;
};

enum save { STAGE, WRONG_TRY, END_OF_WAIT, WIN, SOLVE, RESTART, NEW_CODE, POWER_UP, SAVES };

static const struct room *room;
static struct uno *uno;
static struct state state;
static uno_time quiet_from;
static size_t drives_seen;
static size_t latest_opening; // in the trace of drives
static unsigned next_cut[SAVES];
static struct tally {
    unsigned groups, wins, solves, waits, cuts, blips, sweeps[SAVES];
    uno_time longest;
} tally;

static void pass(unsigned least_ms, unsigned most_ms)
{
    uno_run(uno, UNO_MS(roll(least_ms, most_ms)));
}

static void perhaps_hum(void)
{
    static const int rates[] = {50, 60, 100, 120};
    int rate = rates[roll(0, 3)];
    uno_time width = UNO_US(roll(100, 2000));
    if (uno_now(uno) < quiet_from) {
        return; // two at once would add up to longer pulses
    }
    quiet_from = uno_now(uno) + UNO_MS(2010);
    for (int button = one_in(3) ? (int)roll(1, USUAL_COLOURS) : 0; button > 0; button--) {
        uno_hum_at(uno, uno_now(uno), button, width, rate, UNO_S(2));
    }
}

// --- What the lock did

static bool is_held_open(void)
{
    return state.solved && room->win_ms == 0;
}

// Since it was last asked.
static int count_openings(void)
{
    int openings = 0;
    for (const struct uno_event *event; (event = uno_event(uno, UNO_DRIVES, drives_seen));
         drives_seen++) {
        if (event->pin == WIN_PIN && event->drive != UNO_LOW && event->drive != UNO_RELEASED) {
            latest_opening = drives_seen;
            openings++;
        }
    }
    return openings;
}

// A door that shut unasked would either be shut now, or have opened once too often.
static void expect_openings(int expected)
{
    int openings = count_openings();
    if (openings != expected || uno_fault(uno)) {
        fail_msg("group %u: the lock opened %d times, not %d. %s\n%s", tally.groups, openings,
                 expected, uno_fault(uno) ? uno_fault(uno) : "", uno_serial_text(uno));
    }
    if (room->win_ms == 0 && uno_powered(uno)) {
        assert_int_equal(uno_drive(uno, WIN_PIN) == UNO_HIGH, state.solved);
    }
}

// --- What the master is told

static bool is_in(struct state expected)
{
    const char *const *code = codes[expected.code];
    char stage[100];
    char tries[32];
    snprintf(stage, sizeof stage, "code: %s/%s/%s\r\nRoom: armed 1, solved %d", code[0], code[1],
             code[2], expected.solved);
    snprintf(tries, sizeof tries, "tries %d/%d", expected.tries, TRIES);
    const char *line = strstr(uno_serial_text(uno), stage);
    snprintf(stage, sizeof stage, "stage %d/", expected.solved ? STAGES : expected.stage + 1);
    return line && strstr(line, stage) && strstr(line, tries);
}

static void expect_either(struct state one, struct state other)
{
    uno_serial_clear(uno);
    uno_serial_type(uno, "status\n");
    uno_run(uno, UNO_MS(500));
    if (!is_in(one) && !is_in(other)) {
        fail_msg("group %u: the room is in neither state:\n%s", tally.groups, uno_serial_text(uno));
    }
    state = is_in(one) ? one : other;
}

// --- The power

static bool plan_cut(enum save save)
{
    bool cuts = one_in(2);
    uint8_t torn = one_in(4) ? MARK_OF_PROP : (uint8_t)roll(0, 255);
    uno_cut_power_in_write(uno, cuts ? ++next_cut[save] : 0, torn);
    return cuts;
}

// A cut that was planned and never came was past the save's last write.
static bool was_cut(enum save save, bool planned)
{
    uno_cut_power_in_write(uno, 0, 0);
    if (planned && uno_powered(uno)) {
        next_cut[save] = 0;
        tally.sweeps[save]++;
    }
    tally.cuts += !uno_powered(uno);
    return !uno_powered(uno);
}

static void restore_power(struct state one, struct state other)
{
    int early_openings = 0;
    for (;;) {
        pass(1, 3000);
        perhaps_hum();
        uno_power_on(uno);
        bool planned = plan_cut(POWER_UP);
        uno_run(uno, UNO_MS(150));
        if (!was_cut(POWER_UP, planned)) {
            break;
        }
        early_openings += count_openings();
    }
    bool is_open = uno_drive(uno, WIN_PIN) == UNO_HIGH;
    uno_run(uno, UNO_S(1));
    expect_either(one, other);
    assert_int_equal(is_open, is_held_open());
    assert_true(early_openings == 0 || is_held_open());
    expect_openings(is_held_open());
}

static void blip(void)
{
    tally.blips++;
    expect_openings(0);
    if (one_in(2)) {
        uno_power_off(uno, (uint8_t)roll(0, 255));
        restore_power(state, state);
        return;
    }
    uno_reset(uno); // as opening a monitor does
    uno_run(uno, UNO_S(1));
    expect_either(state, state);
    expect_openings(is_held_open());
}

// --- What people do

static void press(const char *steps)
{
    uno_set_bounce(uno, UNO_US(roll(0, 5000)), UNO_US(roll(0, 5000)));
    for (; *steps; steps++) {
        uno_press_at(uno, uno_now(uno), *steps - '0', UNO_MS(roll(40, 60)));
        pass(120, 400);
    }
}

static void follow_pulse(void)
{
    bool is_left_alone = !one_in(3);
    if (!is_left_alone) {
        blip();
    }
    uno_run(uno, UNO_MS(room->win_ms));
    const struct uno_event *pulse = uno_event(uno, UNO_DRIVES, latest_opening);
    uno_time length = pulse->end - pulse->start;
    assert_in_range(length, is_left_alone ? UNO_MS(room->win_ms - 2) : 1, UNO_MS(room->win_ms));
    tally.longest = length > tally.longest ? length : tally.longest;
}

// `deed` is a command, or steps to press, or nothing but waiting.
static void change(enum save save, const char *deed, struct state next)
{
    bool planned = plan_cut(save);
    perhaps_hum();
    if (strchr(deed, '\n')) {
        uno_serial_type(uno, deed);
    } else {
        press(deed);
    }
    uno_run(uno, UNO_S(save == END_OF_WAIT ? WAIT_S + 1 : 2));
    if (was_cut(save, planned)) {
        expect_openings(0);
        restore_power(state, next);
        return;
    }
    expect_either(next, next);
    expect_openings(save == WIN || save == SOLVE);
    tally.wins += save == WIN;
    tally.solves += save == SOLVE;
    if ((save == WIN || save == SOLVE) && room->win_ms > 0) {
        follow_pulse();
    }
}

static void enter_stage(void)
{
    bool wins = state.stage == STAGES - 1;
    change(wins ? WIN : STAGE, codes[state.code][state.stage],
           wins ? (struct state){state.code, .solved = true}
                : (struct state){state.code, state.stage + 1, state.tries, false});
}

static void guess_wrongly(void)
{
    char guess[8];
    snprintf(guess, sizeof guess, "%s", codes[state.code][state.stage]);
    char *step = &guess[roll(0, (unsigned)strlen(guess) - 1)];
    *step = (char)('1' + (*step - '0') % USUAL_COLOURS);
    change(WRONG_TRY, guess, (struct state){state.code, state.stage, state.tries + 1, false});
}

static void sit_out_the_wait(void)
{
    tally.waits++;
    press(codes[state.code][state.stage]);
    change(END_OF_WAIT, "", (struct state){state.code, .stage = state.stage});
}

static void take_a_hint(void)
{
    press(one_in(2) ? "3" : "");
    uno_serial_clear(uno);
    uno_serial_type(uno, "hint\n");
    assert_true(uno_run_until_text(uno, "Hinted", UNO_S(1)));
    uno_run(uno, UNO_S(11));
}

static void solve(void)
{
    change(SOLVE, "solve\n", (struct state){state.code, .solved = true});
}

static void tidy_up(void)
{
    if (one_in(3)) {
        int other = 1 - state.code;
        char line[40];
        snprintf(line, sizeof line, "set code %s/%s/%s\n", codes[other][0], codes[other][1],
                 codes[other][2]);
        change(NEW_CODE, line, (struct state){other, .solved = true});
    }
    while (state.solved) {
        change(RESTART, "restart\n", (struct state){.code = state.code});
    }
}

static void receive_group(void)
{
    static void (*const habits[])(void) = {enter_stage,   enter_stage,   enter_stage, guess_wrongly,
                                           guess_wrongly, guess_wrongly, take_a_hint, blip};
    tally.groups++;
    while (!state.solved) {
        if (one_in(25)) {
            solve();
        } else if (state.tries == TRIES) {
            sit_out_the_wait();
        } else {
            pass(1000, 90000);
            habits[roll(0, sizeof habits / sizeof *habits - 1)]();
        }
    }
    press(codes[state.code][0]);
    pass(1000, 120000);
    if (one_in(2)) {
        blip();
    }
    expect_openings(0);
    tidy_up();
}

// --- The day

static unsigned saves_of_prop(void)
{
    unsigned most = 0;
    for (size_t slot = 0; slot < PROP_SLOTS; slot++) {
        const uint8_t *bytes = &uno_eeprom(uno)[PROP_RING + slot * SLOT_SIZE];
        unsigned count = bytes[2] + 256U * bytes[3];
        most = bytes[0] == MARK_OF_PROP && count > most && count < UINT16_MAX ? count : most;
    }
    return most;
}

static unsigned worst_wear(size_t first, size_t end)
{
    unsigned most = 0;
    for (size_t address = first; address < end; address++) {
        most = uno_eeprom_wear(uno)[address] > most ? uno_eeprom_wear(uno)[address] : most;
    }
    return most;
}

static void report(void)
{
    print_message("%s, %.1f hours: %u groups, %u waits, %u cuts in a write and %u other blips;\n"
                  "  the lock opened for each of %u wins and %u solves",
                  room->image, UNO_TO_MS(uno_now(uno)) / 3600000, tally.groups, tally.waits,
                  tally.cuts, tally.blips, tally.wins, tally.solves);
    if (room->win_ms > 0) {
        print_message(" and no more, for %.3f ms at most;\n", UNO_TO_MS(tally.longest));
    } else {
        print_message(", and again after each blip;\n");
    }
    print_message(
        "  %.1f saves a group; the worst byte had %u writes in the prop's ring, and %u in "
        "the records'\n",
        (double)saves_of_prop() / tally.groups, worst_wear(PROP_RING, UNO_EEPROM_SIZE),
        worst_wear(0, PROP_RING));
}

static void run_room(const char *folder)
{
    char path[4096];
    struct wiring wiring;
    snprintf(path, sizeof path, "%s/%s.hex", folder, room->image);
    assert_true(wiring_find("d5", &wiring));
    wiring.buttons_to = room->buttons_to;
    uno = uno_open(path, &wiring);
    if (!uno) {
        fail_msg("%s", uno_error());
    }
    tally = (struct tally){0};
    state = (struct state){0};
    drives_seen = 0;
    quiet_from = 0;
    memset(next_cut, 0, sizeof next_cut);
    uno_tie(uno, ARM_PIN, UNO_TIED_TO_GND);
    uno_run(uno, UNO_S(1));
    while (uno_now(uno) < UNO_S(900) * (whole() ? 96 : 1)) {
        receive_group();
    }
    report();
    for (enum save save = 0; whole() && save < SAVES; save++) {
        assert_true(tally.sweeps[save] > 0);
    }
    uno_close(uno);
}

TEST(the_lock_opens_for_each_win_and_solve_and_the_room_outlasts_every_cut)
{
    const char *folder = getenv("SOAK_IMAGES");
    assert_non_null(folder);
    srand48(1);
    for (room = rooms; room < rooms + sizeof rooms / sizeof *rooms; room++) {
        run_room(folder);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_lock_opens_for_each_win_and_solve_and_the_room_outlasts_every_cut),
    };
    return cmocka_run_group_tests_name("mastered room", tests, NULL, NULL);
}
