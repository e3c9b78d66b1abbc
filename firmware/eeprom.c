// The EEPROM. A byte takes 3.4 ms to write, which the chip spends asleep or playing. Its "ready"
// interrupt is not used: on avr8js, which Wokwi runs, enabling it in mid-write loses the next
// write.
#include "eeprom.h"
#include "wake.h"
#include <avr/eeprom.h>

simon_store_place simon_eeprom_place(void)
{
    return (simon_store_place){.first = 512, .last = 992};
}

// avr-libc takes EEPROM addresses as pointers.
static uint8_t *cell(uint16_t address)
{
    return (uint8_t *)address; // NOLINT(performance-no-int-to-ptr)
}

uint8_t simon_eeprom_read(uint16_t address)
{
    return eeprom_read_byte(cell(address));
}

bool eeprom_service(simon_toy *toy)
{
    if (!eeprom_is_ready()) {
        return true;
    }
    if (!simon_is_saving(toy)) {
        return false;
    }
    simon_write write;
    if (simon_next_write(toy, &write)) {
        eeprom_write_byte(cell(write.address), write.value);
    } else {
        wake();
    }
    return true;
}
