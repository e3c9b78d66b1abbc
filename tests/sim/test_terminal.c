// The player in a terminal, and the board's own pseudo-terminal. Waits end on output, not on time.
#include <fcntl.h>
#include <pty.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support.h"

#define SAVED "state/simonsays/eeprom.bin"

enum { HUNG_S = 120 };

static int terminal;
static pid_t player;

static void start_player_with(const char *flags)
{
    char command[512];
    snprintf(command, sizeof command,
             "TERM=vt100 XDG_STATE_HOME=$PWD/state ALSA_CONFIG_PATH=/dev/null "
             "exec \"$BUILD/simon\" %s",
             flags);
    alarm(HUNG_S);
    player = forkpty(&terminal, NULL, NULL, &(struct winsize){.ws_row = 40, .ws_col = 200});
    assert_true(player >= 0);
    if (player == 0) {
        execlp("sh", "sh", "-c", command, NULL);
        _exit(EXIT_FAILURE);
    }
}

static void start_player(void)
{
    start_player_with("");
}

static void resize(unsigned short rows, unsigned short columns)
{
    struct winsize size = {.ws_row = rows, .ws_col = columns};
    assert_int_equal(ioctl(terminal, TIOCSWINSZ, &size), 0);
}

static void type(const char *keys)
{
    assert_int_equal(write(terminal, keys, strlen(keys)), strlen(keys));
}

static void await(const char *text)
{
    char seen[64] = "";
    size_t length = strlen(text);
    while (strcmp(seen, text) != 0) {
        memmove(seen, seen + 1, length - 1);
        if (read(terminal, seen + length - 1, 1) != 1) {
            fail_msg("the player ended before it showed '%s'", text);
        }
    }
}

// Whether a board with the player's saved EEPROM has a line in its status.
static bool saved_under(const char *image, const char *line)
{
    FILE *file = fopen(SAVED, "rb");
    if (!file) {
        return false;
    }
    open_built(image, BUTTONS_TO_5V, false);
    assert_int_equal(fread(uno_eeprom(uno), 1, UNO_EEPROM_SIZE, file), UNO_EEPROM_SIZE);
    fclose(file);
    uno_run(uno, UNO_S(1));
    uno_serial_type(uno, "status\n");
    return uno_run_until_text(uno, line, UNO_S(1));
}

static bool saved(const char *line)
{
    return saved_under("simon-d5.hex", line);
}

static void await_saved_under(const char *image, const char *line)
{
    while (!saved_under(image, line)) {
        char screen[4096];
        assert_true(read(terminal, screen, sizeof screen) > 0);
    }
}

static void stop_player_expecting(const char *key, int exit_status)
{
    type(key);
    for (char rest[256]; read(terminal, rest, sizeof rest) > 0;) {
    }
    int status;
    assert_int_equal(waitpid(player, &status, 0), player);
    assert_int_equal(status, W_EXITCODE(exit_status, 0));
    struct termios mode;
    assert_int_equal(tcgetattr(terminal, &mode), 0);
    assert_int_equal(mode.c_lflag & (ECHO | ICANON), ECHO | ICANON);
    close(terminal);
}

static void stop_player(const char *key)
{
    stop_player_expecting(key, EXIT_SUCCESS);
}

static void a_typed_setting_outlasts_control_c(void **state)
{
    (void)state;
    shell("rm -rf state", 0);
    start_player();
    await("Hz");
    type("set style relaxedd\x7f\n");
    await_saved_under("simon-d5.hex", "style: relaxed");
    stop_player("\x03");
    start_player();
    await("Hz");
    stop_player("set length 8\nq");
    assert_true(saved("style: relaxed"));
    assert_true(saved("length: 8"));
}

static void keys_work_the_menu_after_any_resize(void **state)
{
    (void)state;
    shell("rm -rf state", 0);
    start_player();
    await("quit");
    resize(1, 1);
    await("\033[J");
    resize(3, 7);
    await("1-4");
    resize(40, 200);
    await("quit");
    type("m14");
    await("knockout");
    await_saved_under("simon-d5.hex", "game: knockout");
    stop_player("q");
}

static void three_colours_have_their_own_keys_and_card(void **state)
{
    (void)state;
    shell("rm -rf state", 0);
    start_player_with("\"$BUILD/sim/three.elf\" --leds 5,6,7 --buttons 9,10,11 --leds-on low");
    await("1 2 3  ");
    type("4");
    await("no button 4");
    type("x");
    await("scores");
    type("m");
    await("The rest is by serial");
    type("?");
    await("1+3");
    stop_player("q");
}

static void eight_colours_fit_80_columns_and_keep_the_menus_keys(void **state)
{
    (void)state;
    shell("rm -rf state", 0);
    start_player_with(EIGHT);
    await("quit");
    resize(24, 80);
    await("\033[J");
    await("pink");
    await("1 2 3 4 5 6 7 8");
    type("m14");
    await_saved_under("simon-d5.hex", "game: knockout");
    stop_player("q");
}

static void two_colours_have_no_menu(void **state)
{
    (void)state;
    start_player_with(TWO);
    await("1 2  ");
    type("3");
    await("no button 3");
    type("?");
    await("has no menu");
    stop_player("q");
}

static void with_no_leds_the_keys_enter_a_code_and_open_no_menu(void **state)
{
    (void)state;
    shell("rm -rf state", 0);
    start_player_with(UNLIT " --win-pin A5");
    await("Hz");
    type("m");
    await("no menu");
    type("15");
    await("HIGH"); // a serial line may be drawn in two frames, with other text between
    stop_player("q");
}

static void a_key_flips_the_arming_switch(void **state)
{
    (void)state;
    start_player_with("\"$BUILD/sim-code.hex\" --arm-pin A4 --win-pin A5");
    await("a closes the arming switch");
    type("a");
    await("Hz");
    type("13");
    await("HIGH");
    type("a");
    await("low");
    stop_player("q");
}

static void a_masters_commands_can_be_typed(void **state)
{
    (void)state;
    shell("rm -rf state", 0);
    start_player_with("\"$BUILD/sim-room.hex\" --master 1 --win-pin A5");
    await("Hz");
    type("solve\n");
    await("HIGH");
    type("restart\nhint\nset code 4\n");
    await_saved_under("sim-room.hex", "code: 4\r\nRoom: armed 1, solved 0");
    type("?");
    await("Flash the step");
    stop_player("q");
}

// A0's short comes first, and only the first fault is shown.
static void the_screen_names_only_a_short_that_is_held(void **state)
{
    (void)state;
    start_player_with("\"$BUILD/sim/three.elf\" "
                      "--fault 'wrong-pin:1,A0 stuck:1 wrong-pin:2,A1 stuck:2'");
    await("A1 is shorted for over 1 ms");
    stop_player_expecting("q", EXIT_FAILURE);
}

static void a_second_player_keeps_its_own_file_and_says_so(void **state)
{
    (void)state;
    shell("rm -rf state", 0);
    start_player();
    await("Hz");
    int first_terminal = terminal;
    pid_t first_player = player;
    type("set length 8\n");
    await_saved_under("simon-d5.hex", "length: 8");

    start_player();
    await("this is board 2");
    await("Hz");
    stop_player("set length 9\nq");
    assert_true(saved("length: 8"));

    terminal = first_terminal;
    player = first_player;
    stop_player("set game add\nq");
    assert_true(saved("length: 8") && saved("game: add"));
    shell("mv state/simonsays/eeprom-2.bin " SAVED, 0);
    assert_true(saved("length: 9") && saved("game: solo"));
}

static void a_damaged_save_is_reported_and_kept(void **state)
{
    (void)state;
    shell("rm -rf state; mkdir -p state/simonsays; echo precious >" SAVED, 0);
    start_player();
    await("eeprom.bin.damaged-");
    stop_player("q");
    assert_string_equal(shell("cat " SAVED ".damaged-*", 0), "precious\n");
}

static void a_save_that_cannot_be_made_is_reported(void **state)
{
    (void)state;
    shell("rm -rf state; touch state", 0);
    start_player();
    await("Records are not being kept");
    stop_player("q");
}

static void opening_the_port_resets_the_board_and_carries_bytes(void **state)
{
    (void)state;
    open_probe(PROBE_ECHO, BUTTONS_TO_5V);
    const char *path = uno_pty_open(uno);
    assert_non_null(path);
    uno_run_realtime(uno, UNO_MS(2));
    enum { MCUSR = 0x54, EXTRF = 2 };
    assert_false(uno_peek(uno, MCUSR) & EXTRF);
    int port = open(path, O_RDWR | O_NOCTTY | O_NONBLOCK);
    assert_int_equal(write(port, "!", 1), 1);
    char echoed = 0;
    for (alarm(HUNG_S); read(port, &echoed, 1) != 1;) {
        uno_run_realtime(uno, UNO_MS(1));
    }
    assert_int_equal(echoed, '!');
    assert_true(uno_peek(uno, MCUSR) & EXTRF);
    close(port);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_typed_setting_outlasts_control_c),
        cmocka_unit_test(keys_work_the_menu_after_any_resize),
        cmocka_unit_test(three_colours_have_their_own_keys_and_card),
        cmocka_unit_test(eight_colours_fit_80_columns_and_keep_the_menus_keys),
        cmocka_unit_test(two_colours_have_no_menu),
        cmocka_unit_test(with_no_leds_the_keys_enter_a_code_and_open_no_menu),
        cmocka_unit_test(a_key_flips_the_arming_switch),
        cmocka_unit_test(a_masters_commands_can_be_typed),
        cmocka_unit_test(the_screen_names_only_a_short_that_is_held),
        cmocka_unit_test(a_second_player_keeps_its_own_file_and_says_so),
        cmocka_unit_test(a_damaged_save_is_reported_and_kept),
        cmocka_unit_test(a_save_that_cannot_be_made_is_reported),
        cmocka_unit_test(opening_the_port_resets_the_board_and_carries_bytes),
    };
    return cmocka_run_group_tests_name("terminal", tests, NULL, NULL);
}
