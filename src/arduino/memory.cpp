// Where a prop's state is kept: beside the records in the board's storage, or in the sketch's own.
#include "room.h"
#include "storage.h"

namespace simon_arduino
{

SimonMemory::SimonMemory(SimonProp &prop, SimonRecords &records)
    : Part(prop._port), _prop(prop), _records(records)
{
    attach(hook);
}

bool SimonMemory::isWanted() const
{
    return SIMON_MEMORY_IS_WANTED(_port.config, _prop._puzzle);
}

void SimonMemory::join()
{
    _memory.puzzle = &_prop._puzzle;
    _memory.code = &_prop._code;
    _memory.lock = &_prop._lock;
    simon_memory_attach(&_memory, &_port.toy, &_port.config);
    simon_memory_recall_code(&_memory, &_prop._puzzle.steps);
    _prop._memory = &_memory;
}

// One that failed is tried again when the sketch next acts on the room.
void SimonMemory::saveWhole(Moment moment, SimonOwnRecords::Save write)
{
    if (simon_store_busy(&_memory.store)) {
        simon_store_take_save(&_memory.store);
    } else if (!_memory.save_failed || moment != Moment::Saving) {
        return;
    }
    _memory.save_failed = !write(reinterpret_cast<const uint8_t *>(&_memory.store.data));
    if (_memory.save_failed) {
        _port.refuse(SIMON_TEXT("the prop's state could not be saved"), nullptr);
    }
}

// The sketch is about to take its time, and the lock must not wait for that.
void SimonMemory::openIfSaved()
{
    if (_prop._lock.state == SIMON_LOCK_SAVING) {
        simon_lock_open(&_prop._lock);
        _prop.call(Moment::Writing);
    }
}

// So that setup() can ask whether it is solved. The arming line takes some time to be believed.
void SimonMemory::awaitRestoring()
{
    while (_prop._memory && (!_memory.is_restored || simon_store_busy(&_memory.store))) {
        _port.update();
    }
}

// --- The board's own storage

static simon_eeprom ringOfProp()
{
    return simon_ring_of_prop(eepromOfBoard());
}

void SimonMemory::beginOnBoard()
{
    if (!isWanted() || !_records.areOnBoard()) {
        return;
    }
    if (!_records.ownsStore()) { // the game that does may have written over the prop's slots
        if (_prop._puzzle.has_master || _prop._puzzle.tries != 0) {
            _port.refuse(SIMON_TEXT("begin this prop first, or it cannot remember"), nullptr);
        }
        return;
    }
    if (Board::hasEeprom) {
        simon_eeprom ring = ringOfProp();
        simon_memory_load(&_memory, &ring);
        _memory.records = _records._records.store;
        _memory.slots_of_records = simon_slots_left_to_records(Board::slots);
    } else if (!loadFromFlash(_memory.store, OfProp)) {
        return; // as the records have said
    }
    join();
}

void SimonMemory::hook(Part &part, Moment moment)
{
    auto &self = static_cast<SimonMemory &>(part);
    simon_memory &memory = self._memory;
    if (moment == Moment::Beginning) {
        self.beginOnBoard();
    } else if (moment == Moment::Begun) {
        self.awaitRestoring();
    }
    if (!self._prop._memory || (moment != Moment::Writing && moment != Moment::Saving)) {
        return;
    }
    if (Board::hasEeprom) {
        // The records go first, since their newest save may be in a slot of this ring.
        do {
            memory.is_writing =
                !simon_store_busy(memory.records) && saveToEeprom(memory.store, ringOfProp());
        } while (moment == Moment::Saving && memory.is_writing);
    } else {
        self.saveWhole(moment, [](const uint8_t *bytes) {
            return Board::writeSave(*reinterpret_cast<const simon_save *>(bytes), OfProp);
        });
    }
    if (moment == Moment::Saving) {
        self.openIfSaved();
    } else if (memory.is_writing) {
        self._port.output.wait = SIMON_AT_ONCE;
    }
}

// --- A sketch's own

bool SimonMemory::setPropStorage(Function<SimonOwnRecords::Load> load,
                                 Function<SimonOwnRecords::Save> save)
{
    if (!_port.takesStorage(load.value && save.value, SIMON_TEXT("setPropStorage()"))) {
        return false;
    }
    _load = load.value;
    _save = save.value;
    attach(hookWithOwnStorage);
    return true;
}

void SimonMemory::hookWithOwnStorage(Part &part, Moment moment)
{
    auto &self = static_cast<SimonMemory &>(part);
    if (moment == Moment::Beginning && self.isWanted()) {
        if (self._load(reinterpret_cast<uint8_t *>(&self._memory.store.data))) {
            self.join();
        } else {
            self._port.refuse(SIMON_TEXT("no storage was found for the prop's state"), nullptr);
        }
    } else if (moment == Moment::Begun) {
        self.awaitRestoring();
    } else if (moment == Moment::Writing || moment == Moment::Saving) {
        self.saveWhole(moment, self._save);
    }
    if (moment == Moment::Saving) {
        self.openIfSaved();
    }
}

} // namespace simon_arduino
