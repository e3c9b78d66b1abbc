// The board's own storage. An EEPROM takes a save a byte at a time, in the background. Flash takes
// it whole, which may stall the game.
#ifndef SIMON_ARDUINO_STORAGE_H
#define SIMON_ARDUINO_STORAGE_H

#include "board.h"

namespace simon_arduino
{

constexpr simon_eeprom eepromOfBoard()
{
    return {Board::readEeprom, Board::firstSlot, Board::slots};
}

// True while there is more to do.
inline bool saveToEeprom(simon_store &store, const simon_eeprom &ring)
{
    simon_write write;
    while (Board::isEepromFree()) {
        if (!simon_store_busy(&store)) {
            return false;
        }
        if (simon_store_step(&store, &ring, &write)) {
            Board::writeEeprom(write.address, write.value);
        }
    }
    return true;
}

// False if the board has nowhere to save.
inline bool loadFromFlash(simon_store &store, SaveKind kind)
{
    simon_save two[2] = {};
    bool isThere = Board::loadSaves(two, kind);
    store.data = two[simon_save_is_newer(&two[1], &two[0])];
    return isThere;
}

} // namespace simon_arduino

#endif
