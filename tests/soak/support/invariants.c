// The invariants.
#include "invariants.h"
#include <assert.h>
#include <string.h>

// Each of these events owes one whole line.
static struct {
    const char *start;
    simon_event event;
    int owed;
} game_lines[] = {
    {"Level cleared: ", SIMON_EVENT_CLEARED, 0},
    {"Game over at level: ", SIMON_EVENT_GAME_OVER, 0},
    {"You win!", SIMON_EVENT_WIN, 0},
    {"New high score!", SIMON_EVENT_RECORD, 0},
    {"Out: ", SIMON_EVENT_OUT, 0},
    {"Press any button to play", SIMON_EVENT_IDLE, 0},
};
enum { GAME_LINES = sizeof game_lines / sizeof *game_lines };

static void check_lines(unsigned events)
{
    char last = rig.printed[rig.printed_size ? rig.printed_size - 1 : 0];
    assert(last == '\0' || last == '\r' || last == '\n' || (last >= ' ' && last <= '~'));
    for (int line = 0; line < GAME_LINES; line++) {
        const char *start = game_lines[line].start;
        game_lines[line].owed += (events & game_lines[line].event) != 0;
        if (last == '\n' && strncmp(rig.printed, start, strlen(start)) == 0) {
            const char *rest = rig.printed + strlen(start);
            assert(strcmp(rest + strspn(rest, "0123456789"), "\r\n") == 0);
            game_lines[line].owed--;
        }
        assert(game_lines[line].owed >= 0);
    }
    if (last == '\n') {
        rig_forget_printed();
    }
}

static void check_state(const simon_toy *toy, const simon_output *output)
{
    const simon_config *config = &rig.config;
    const simon_round *rules = &toy->game.round;
    const simon_replays *history = &rig.replays;
    assert(simon_settings_valid(&toy->settings));
    const simon_settings *chosen = config->locked ? &config->defaults : &rig.store.data.settings;
    assert(memcmp(&toy->settings, chosen, sizeof *chosen) == 0);
    assert(rules->sequence.length <= toy->settings.length);
    assert(rules->still_in == simon_all_of(config->pins.colours) ||
           (toy->settings.game == SIMON_KNOCKOUT && rules->still_in != 0));
    assert(history->longest.length <= SIMON_MAX_LENGTH &&
           (config->locked || history->longest.length >= toy->game.last_score));
    assert(!config->locked || (toy->activity != SIMON_IN_MENU && toy->activity != SIMON_IN_REPLAY));
    // No sound without a light, and no light without an end.
    assert(output->sound.buzzer == SIMON_BUZZER_RELEASED || output->lit != 0 ||
           toy->activity == SIMON_IN_CHECK);
    assert(output->lit == 0 || output->wait != SIMON_STOPPED);
}

// Nothing happens before the deadline that the toy gave, even if it is asked. The trial goes
// without the check and the console, whose deadlines would hide a missing one.
static void check_deadline(void)
{
    const struct rig before = rig;
    rig.check.part.step = rig.console.part.step = NULL;
    simon_output first;
    simon_output last;
    for (int step = 0; step < 2; step++) { // a sensing ends, and then the levels are followed
        simon_step(&rig.toy, 0, simon_sensing_read(&rig.sensing, &rig.toy, 0, rig.high), &first);
    }
    simon_activity activity = rig.toy.activity;
    simon_phase phase = rig.toy.game.phase;
    uint16_t early = (uint16_t)(first.wait - 1);
    simon_step(&rig.toy, early, simon_sensing_read(&rig.sensing, &rig.toy, early, rig.high), &last);
    assert(rig.toy.activity == activity && rig.toy.game.phase == phase);
    assert(rig.toy.events.happened == 0);
    assert(last.lit == first.lit && last.sound.hz == first.sound.hz);
    rig = before;
}

static void check(void)
{
    check_lines(rig.toy.events.happened);
    check_state(&rig.toy, &rig.output);
    check_deadline();
}

void invariants_power_on(simon_config config)
{
    for (int line = 0; line < GAME_LINES; line++) {
        game_lines[line].owed = 0;
    }
    rig_power_on(config, true);
    rig.after_update = check;
}

void invariants_leave_alone(void)
{
    rig.check.stray_now = SIMON_NO_PIN;
    rig_set_contacts(0);
    rig_settle();
    rig_run(300000); // longer than the slowest replay and the idle that follows it
    assert(rig.output.wait == 0 && rig.output.lit == 0 && rig.printed_size == 0);
    for (int line = 0; line < GAME_LINES; line++) {
        assert(game_lines[line].owed == 0);
    }
    simon_store found = eeprom_load(&rig.config.defaults);
    assert(eeprom_same(&found.data, &rig.store.data));
}
