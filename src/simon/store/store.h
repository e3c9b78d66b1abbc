// Records and settings in EEPROM, safe against a power cut. docs/eeprom.md has the format.
#ifndef SIMON_STORE_H
#define SIMON_STORE_H

#include "simon/base/settings.h"

// Solo and reverse each have a record for four styles, and one that all other styles share.
enum { SIMON_RECORD_GAMES = 2, SIMON_RECORD_STYLES = 5, SIMON_RECORD_OF_OTHER_STYLES = 4 };

// One slot, byte for byte, on a little-endian machine.
typedef struct {
    uint8_t format;
    uint8_t own_rule_record; // which all sketches' rules share, in any style
    uint16_t count;          // saves so far; it wraps
    uint16_t defaults_crc;   // of the image that the settings were chosen under
    simon_settings settings;
    uint8_t records[SIMON_RECORD_GAMES][SIMON_RECORD_STYLES];
    uint16_t crc;
} simon_save;

typedef struct {
    uint8_t writes_left;
    uint8_t slot; // that is being written, or else the next to be
    simon_save data;
} simon_store;

typedef struct {
    uint16_t address;
    uint8_t value;
} simon_write;

// A ring of slots in an EEPROM. It is read only by the functions below that are given it.
typedef struct {
    uint8_t (*read)(uint16_t address);
    uint16_t first; // the address of the first slot
    uint8_t slots;
} simon_eeprom;

// Fills a zeroed store from an EEPROM. With storage that takes a save whole, the port fills `data`.
void simon_store_load(simon_store *store, const simon_eeprom *eeprom);

// Then this makes sense of it. Every power-up is saved, so that `count` differs.
void simon_store_open(simon_store *store, const simon_settings *defaults);

// The record for that game and style; 0 if there is none.
uint8_t simon_store_record(const simon_store *store, const simon_settings *settings);

// Begins a save of `data`. One that is under way starts again in the same slot, so that it is never
// a mix of two states; whoever could ask without end should wait until the store is not busy.
void simon_store_save(simon_store *store);

// Saves a score that beats the record, and says whether it did.
bool simon_store_offer_score(simon_store *store, const simon_settings *settings, uint8_t score);

// Each of these changes `data`, and begins a save.
void simon_store_clear_records(simon_store *store);
void simon_store_save_setting(simon_store *store, simon_setting setting, uint16_t value);
void simon_store_save_settings(simon_store *store, const simon_settings *settings);

static inline bool simon_store_busy(const simon_store *store)
{
    return store->writes_left != 0;
}

// One step of a save. Call it while the store is busy and the EEPROM is not.
// True if `write` has to be carried out, and false if that byte is right already.
bool simon_store_step(simon_store *store, const simon_eeprom *eeprom, simon_write *write);

// In place of those steps, for storage that takes a save whole: ends the save, and seals `data`.
void simon_store_take_save(simon_store *store);

// Whether the first is sound, and the second is older or not sound.
bool simon_save_is_newer(const simon_save *one, const simon_save *other);

// Whether both are sound, and differ in nothing but their counts.
bool simon_save_is_alike(const simon_save *one, const simon_save *other);

#endif
