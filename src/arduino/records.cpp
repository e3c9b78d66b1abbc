// Where the records are kept: in the board's storage, or in the sketch's own.
#include "parts.h"
#include "storage.h"

#ifdef SIMON_BOARD_IS_UNKNOWN
// NOLINTNEXTLINE
#pragma message                                                                                    \
    "SimonSays does not know this board. It plays, but needs setStorage() to keep records."
#endif

namespace simon_arduino
{

static constexpr simon_eeprom eeprom = eepromOfBoard();
static simon_store boardStore;
static bool boardStoreMissing;

// --- Either kind

SimonRecords::SimonRecords(SimonToy &toy) : Part(toy.port())
{
    attach(hook);
}

static bool isOpen(const simon_store &store)
{
    return store.data.format != 0;
}

// The settings that a player chose stand only under the wiring that they were chosen with.
void SimonRecords::open(simon_store &store)
{
    if (ownsStore()) {
        simon_settings defaults = _port.usualSettings();
        simon_store_open(&store, &defaults);
    }
    simon_records_attach(&_records, &_port.toy, &store);
}

void SimonRecords::takeChoices()
{
    simon_records_take_requests(&_records, ownsStore());
    for (uint8_t each = 0; each < SIMON_SETTINGS && ownsStore() && !_port.config.locked; each++) {
        auto setting = static_cast<simon_setting>(each);
        if (!(_port.setBySketch & 1 << setting)) {
            simon_settings_put(&_port.toy.settings, setting,
                               simon_settings_get(&_records.store->data.settings, setting));
        }
    }
}

int SimonRecords::record() const
{
    simon_settings settings = _port.toy.settings;
    _port.putChangesInto(settings);
    if (_port.toy.game.restyled && !_port.changesTheGame()) {
        settings.style = SIMON_OWN_STYLE;
    }
    return _port.running ? simon_store_record(_records.store, &settings) : 0;
}

bool SimonRecords::areOnBoard() const
{
    return _records.store == &boardStore;
}

bool SimonRecords::keepsRecords() const
{
    return _port.running && _storage == Working;
}

// What could not be read is not written over: it may be there again at the next power-on.
void SimonRecords::saveWhole(Moment moment,
                             bool (*write)(SimonRecords &records, const simon_save &save))
{
    if (simon_store_busy(_records.store)) {
        simon_store_take_save(_records.store);
        _unsaved = true;
    }
    bool mayLoseAPress =
        _port.players == Players::One ? _port.isMidTurn() : _port.players != Players::AllWaiting;
    if (!_unsaved || _storage == MissingAndTold || (mayLoseAPress && moment != Moment::Saving)) {
        return;
    }
    _unsaved = false;
    if (_storage == Missing) {
        _storage = MissingAndTold;
        _port.refuse(SIMON_TEXT("no storage was found, so records last only until power-off"),
                     nullptr);
        return;
    }
    _storage = write(*this, _records.store->data) ? Working : Failing;
    if (_storage == Failing) {
        _port.refuse(SIMON_TEXT("the records could not be saved"), nullptr);
    }
}

// --- The board's own storage

static void loadFromBoard()
{
    if (Board::hasEeprom) {
        simon_store_load(&boardStore, &eeprom);
    } else {
        boardStoreMissing = !loadFromFlash(boardStore, OfRecords);
    }
}

void SimonRecords::hook(Part &part, Moment moment)
{
    auto &self = static_cast<SimonRecords &>(part);
    if (moment == Moment::Beginning) {
        self._records.keeps_settings = !isOpen(boardStore);
        if (self.ownsStore()) {
            loadFromBoard();
        }
        self._storage = boardStoreMissing ? Missing : Working;
        self.open(boardStore);
    } else if (moment != Moment::Writing && moment != Moment::Saving) {
        return;
    } else if (Board::hasEeprom) {
        while (saveToEeprom(boardStore, eeprom)) {
            if (moment == Moment::Writing) {
                self._port.output.wait = SIMON_AT_ONCE;
                return;
            }
        }
    } else {
        self.saveWhole(moment, [](SimonRecords &, const simon_save &save) {
            return Board::writeSave(save, OfRecords);
        });
    }
}

// --- A sketch's own

bool Port::takesStorage(bool hasBothFunctions, const char *function)
{
    if (running) {
        return refuseAsLate(function);
    }
    return hasBothFunctions ||
           refuse(SIMON_TEXT("storage needs a function to load and one to save"), function);
}

bool SimonOwnRecords::setStorage(Function<Load> load, Function<Save> save)
{
    if (!_port.takesStorage(load.value && save.value, SIMON_TEXT("setStorage()"))) {
        return false;
    }
    _load = load.value;
    _save = save.value;
    attach(hook);
    return true;
}

void SimonOwnRecords::hook(Part &part, Moment moment)
{
    auto &self = static_cast<SimonOwnRecords &>(part);
    if (moment == Moment::Beginning) {
        self._records.keeps_settings = true;
        self._storage =
            self._load(reinterpret_cast<uint8_t *>(&self._store.data)) ? Working : Missing;
        self.open(self._store);
    } else if (moment == Moment::Writing || moment == Moment::Saving) {
        self.saveWhole(moment, [](SimonRecords &records, const simon_save &save) {
            return static_cast<SimonOwnRecords &>(records)._save(
                reinterpret_cast<const uint8_t *>(&save));
        });
    }
}

} // namespace simon_arduino
