// Cuts the power in every write of every kind of save, and again in the save that follows.
#include "../unit/support/eeprom.h"
#include "support/campaign.h"
#include <string.h>

enum { MARK = 0xA1, MARK_OF_PROP = 0xB2 };
enum { BLANK, ZEROED, OLDER_SKETCH, FOREIGN, ALL_MARKS, PART_FULL, FULL, COUNT_WRAPS, CHIPS };
enum { POWER_UP, NEW_IMAGE, RECORD, SETTING, RESET, CLEAR, KINDS };

// Which torn values are tried. The telling ones are the byte's old value, its new one and the
// marks.
enum reach {
    TELLING,      // in both cuts
    ALL_IN_FIRST, // and all 256 in a cut by itself
    ALL_IN_BOTH,  // and all 256 in either cut with the telling ones in the other
};

static simon_settings defaults;
static unsigned long saves, first_cuts, second_cuts;

static void play_saves(unsigned count)
{
    simon_store store = eeprom_load(&defaults);
    while (--count) {
        eeprom_finish(&store);
        store.data.records[roll(0, 1)][roll(0, 4)] = (uint8_t)roll(1, 100);
        store.data.settings.length = (uint8_t)roll(1, 99);
        simon_store_save(&store);
    }
    eeprom_finish(&store);
}

static void prepare(int chip)
{
    static const unsigned earlier_saves[CHIPS] = {
        [PART_FULL] = 5, [FULL] = 41, [COUNT_WRAPS] = 65534};
    eeprom_fill(chip == ZEROED || chip == OLDER_SKETCH ? 0
                : chip == ALL_MARKS                    ? MARK
                                                       : EEPROM_BLANK);
    if (chip == OLDER_SKETCH) {
        eeprom[0] = 12;
    }
    for (int address = 0; chip == FOREIGN && address < EEPROM_SIZE; address++) {
        eeprom[address] = (uint8_t)roll(0, 255);
    }
    if (earlier_saves[chip]) {
        play_saves(earlier_saves[chip]);
    }
}

static void change(simon_store *store, int kind)
{
    if (kind == RECORD) {
        store->data.records[SIMON_REVERSE][SIMON_STEADY] ^= 1;
    } else if (kind == SETTING) {
        store->data.settings.seed = 0xA1A1;
    } else if (kind == RESET) {
        store->data.settings = defaults;
    } else {
        memset(store->data.records, 0, sizeof store->data.records);
    }
    simon_store_save(store);
}

static bool is_telling(unsigned torn, simon_write write, uint8_t old)
{
    return torn == old || torn == write.value || torn == MARK || torn == MARK_OF_PROP;
}

static simon_store power_up(const simon_save *before, const simon_save *after)
{
    simon_store store = eeprom_load(&defaults);
    assert_true(eeprom_same(&store.data, before) || eeprom_same(&store.data, after));
    return store;
}

// Leaves the EEPROM as it found it.
static void cut_next_save(simon_store store, bool all_values)
{
    uint8_t kept[EEPROM_SIZE];
    memcpy(kept, eeprom, sizeof kept);
    const simon_save before = store.data;
    change(&store, RECORD);
    for (simon_write write; eeprom_next_write(&store, &write);) {
        uint8_t old = eeprom[write.address];
        for (unsigned torn = 0; torn < 256; torn++) {
            if (all_values || is_telling(torn, write, old)) {
                eeprom[write.address] = (uint8_t)torn;
                power_up(&before, &store.data);
                second_cuts++;
            }
        }
        eeprom[write.address] = write.value;
    }
    power_up(&store.data, &store.data);
    memcpy(eeprom, kept, sizeof kept);
}

static void cut_save(simon_store store, const simon_save *before, enum reach reach)
{
    for (simon_write write; eeprom_next_write(&store, &write);) {
        uint8_t old = eeprom[write.address];
        for (unsigned torn = 0; torn < 256; torn++) {
            bool telling = is_telling(torn, write, old);
            if (!telling && reach == TELLING) {
                continue;
            }
            eeprom[write.address] = (uint8_t)torn;
            simon_store next = power_up(before, &store.data);
            first_cuts++;
            if (telling || reach == ALL_IN_BOTH) {
                cut_next_save(next, telling && reach == ALL_IN_BOTH);
            }
        }
        eeprom[write.address] = write.value;
    }
    power_up(&store.data, &store.data);
    saves++;
}

// The change comes after each number of the power-up's own writes, and then after all of them.
static void cut_kind(const uint8_t *chip, int kind)
{
    bool restarts = true;
    for (int written = 0; restarts; written++) {
        memcpy(eeprom, chip, EEPROM_SIZE);
        simon_store store = eeprom_load(&defaults);
        const simon_save before = store.data;
        restarts = kind >= RECORD;
        if (restarts) {
            for (int write = 0; write < written; write++) {
                eeprom_write_next(&store);
            }
            restarts = simon_store_busy(&store);
            change(&store, kind);
        }
        if (whole()) {
            cut_save(store, &before, restarts ? ALL_IN_FIRST : ALL_IN_BOTH);
        } else {
            cut_save(store, &before, restarts ? TELLING : ALL_IN_FIRST);
        }
    }
}

TEST(every_cut_leaves_the_last_save_or_the_one_before)
{
    srand48(1);
    for (int which = 0; which < CHIPS; which++) {
        uint8_t chip[EEPROM_SIZE];
        defaults = (simon_settings){.length = 100};
        prepare(which);
        memcpy(chip, eeprom, sizeof chip);
        for (int kind = 0; kind < KINDS; kind++) {
            defaults.style = kind == NEW_IMAGE ? SIMON_RELAXED : SIMON_ARCADE;
            cut_kind(chip, kind);
        }
    }
    print_message("Power cuts: %lu in %lu saves on %d kinds of EEPROM, and %lu in the save after; "
                  "nothing lost\n",
                  first_cuts, saves, CHIPS, second_cuts);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_cut_leaves_the_last_save_or_the_one_before),
    };
    return cmocka_run_group_tests_name("power_cuts", tests, NULL, NULL);
}
