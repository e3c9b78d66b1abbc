// A ring of slots. A save unmarks the oldest slot, fills it, and marks it last of all, so a marked
// slot is always a whole save, whatever value a power cut leaves in the byte being written.
#include "simon/store/store.h"
#include <stddef.h>
#include <string.h>

enum {
    UNMARKED = 0xFF,
    SLOT_SIZE = 24,
    WRITES_PER_SAVE = SLOT_SIZE + 1,
};
_Static_assert(sizeof(simon_save) == SLOT_SIZE, "a slot's layout is permanent");
_Static_assert(sizeof(simon_prop_save) == SLOT_SIZE, "so is the other kind's");
_Static_assert(offsetof(simon_save, format) == 0, "a save goes from the top down, to the mark");

// CRC-16/MCRF4XX. Over data followed by its own CRC, it gives 0. The polynomial's terms (12, 5
// and 0) are applied to a whole byte at once; bit by bit, a slot would hold up a press by 0.1 ms.
static uint16_t crc_of(const void *data, uint8_t size)
{
    const uint8_t *byte = data;
    uint16_t crc = 0xFFFF;
    do {
        uint8_t out = (uint8_t)(crc ^ *byte++);
        out ^= (uint8_t)(out << 4);
        crc = (uint16_t)((crc >> 8) ^ (out * 256U) ^ (out * 8U) ^ (uint8_t)(out >> 4));
    } while (--size);
    return crc;
}

bool simon_save_is_sound(const simon_save *save, uint8_t mark)
{
    return crc_of(save, SLOT_SIZE) == 0 && save->format == mark;
}

static bool is_mark(uint8_t byte)
{
    return byte == SIMON_MARK_OF_RECORDS || byte == SIMON_MARK_OF_PROP;
}

bool simon_save_is_whole(const simon_save *save)
{
    return is_mark(save->format) && simon_save_is_sound(save, save->format);
}

static uint16_t address_of(const simon_eeprom *eeprom, uint8_t slot)
{
    return (uint16_t)(eeprom->first + slot * (unsigned)SLOT_SIZE);
}

static void read_slot(simon_save *save, const simon_eeprom *eeprom, uint8_t slot)
{
    uint16_t address = address_of(eeprom, slot);
    for (uint8_t *byte = (uint8_t *)save; byte != (uint8_t *)(save + 1); byte++) {
        *byte = eeprom->read(address++);
    }
}

static void seal(simon_save *save)
{
    save->crc = crc_of(save, SLOT_SIZE - sizeof save->crc);
}

// An older sketch for the d5 wiring kept the failed level in byte 0, and only on a cleared chip.
static uint8_t older_sketch_record(const simon_eeprom *eeprom)
{
    for (uint16_t address = 1; address < eeprom->first; address++) {
        if (eeprom->read(address) != 0) {
            return 0;
        }
    }
    uint8_t record = (uint8_t)(eeprom->read(0) - 1);
    return record < SIMON_MAX_LENGTH && eeprom->first > 0 ? record : 0;
}

bool simon_store_find(simon_store *store, const simon_eeprom *eeprom, uint8_t mark)
{
    simon_save *data = &store->data;
    uint16_t newest_count = 0;
    for (uint8_t slot = 0; slot < eeprom->slots; slot++) {
        read_slot(data, eeprom, slot);
        if (simon_save_is_sound(data, mark) &&
            (store->slot == 0 || (int16_t)(data->count - newest_count) > 0)) {
            newest_count = data->count;
            store->slot = (uint8_t)(slot + 1);
        }
    }
    if (store->slot > 0) {
        read_slot(data, eeprom, (uint8_t)(store->slot - 1));
    }
    return store->slot > 0;
}

void simon_store_load(simon_store *store, const simon_eeprom *eeprom)
{
    simon_save *data = &store->data;
    if (!simon_store_find(store, eeprom, SIMON_MARK_OF_RECORDS)) {
        *data = (simon_save){.format = SIMON_MARK_OF_RECORDS};
        data->records[SIMON_SOLO][SIMON_ARCADE] = older_sketch_record(eeprom);
        seal(data);
    }
}

void simon_store_open(simon_store *store, const simon_settings *defaults)
{
    simon_save *data = &store->data;
    if (!simon_save_is_sound(data, SIMON_MARK_OF_RECORDS)) {
        *data = (simon_save){.format = SIMON_MARK_OF_RECORDS};
    }
    uint16_t defaults_crc = crc_of(defaults, sizeof *defaults);
    if (data->defaults_crc != defaults_crc || !simon_settings_valid(&data->settings)) {
        data->defaults_crc = defaults_crc;
        data->settings = *defaults;
    }
    simon_store_save(store);
}

void simon_store_save(simon_store *store)
{
    if (!simon_store_busy(store)) {
        store->data.count++;
    }
    store->writes_left = WRITES_PER_SAVE;
}

// Its place in a save, or 0 for a game that keeps none. The settings' values are permanent too.
static uint8_t offset_of_record(const simon_settings *settings)
{
    if (settings->game >= SIMON_RECORD_GAMES) {
        return settings->game == SIMON_OWN_GAME ? offsetof(simon_save, own_rule_record) : 0;
    }
    uint8_t column =
        settings->style < SIMON_RECORD_STYLES ? settings->style : SIMON_RECORD_OF_OTHER_STYLES;
    return (uint8_t)(offsetof(simon_save, records) + settings->game * (size_t)SIMON_RECORD_STYLES +
                     column);
}

uint8_t simon_store_record(const simon_store *store, const simon_settings *settings)
{
    uint8_t offset = offset_of_record(settings);
    return offset == 0 ? 0 : ((const uint8_t *)&store->data)[offset];
}

bool simon_store_offer_score(simon_store *store, const simon_settings *settings, uint8_t score)
{
    uint8_t offset = offset_of_record(settings);
    uint8_t *record = (uint8_t *)&store->data + offset;
    if (offset == 0 || score <= *record) {
        return false;
    }
    *record = score;
    simon_store_save(store);
    return true;
}

void simon_store_clear_records(simon_store *store)
{
    memset(store->data.records, 0, sizeof store->data.records);
    store->data.own_rule_record = 0;
    simon_store_save(store);
}

void simon_store_save_setting(simon_store *store, simon_setting setting, uint16_t value)
{
    simon_settings_put(&store->data.settings, setting, value);
    simon_store_save(store);
}

void simon_store_save_settings(simon_store *store, const simon_settings *settings)
{
    store->data.settings = *settings;
    simon_store_save(store);
}

bool simon_store_step(simon_store *store, const simon_eeprom *eeprom, simon_write *write)
{
    uint8_t offset = --store->writes_left;
    if (store->slot == eeprom->slots) {
        store->slot = 0;
    }
    uint16_t address = address_of(eeprom, store->slot);
    if (offset == SLOT_SIZE) {
        seal(&store->data);
        // Any other byte is left so: a torn write there could mark an abandoned save as whole.
        *write = (simon_write){address, UNMARKED};
        return eeprom->read(address) == store->data.format;
    }
    if (offset == 0) {
        store->slot++;
    }
    *write = (simon_write){address + offset, ((const uint8_t *)&store->data)[offset]};
    return eeprom->read(write->address) != write->value;
}

void simon_store_take_save(simon_store *store)
{
    store->writes_left = 0;
    seal(&store->data);
}

bool simon_save_is_newer(const simon_save *one, const simon_save *other)
{
    return simon_save_is_whole(one) &&
           (!simon_save_is_whole(other) || (int16_t)(one->count - other->count) > 0);
}

bool simon_save_is_alike(const simon_save *one, const simon_save *other)
{
    simon_save recounted = *one;
    recounted.count = other->count;
    recounted.crc = other->crc;
    return simon_save_is_whole(one) && simon_save_is_whole(other) &&
           memcmp(&recounted, other, SLOT_SIZE) == 0;
}
