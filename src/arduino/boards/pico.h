// The Raspberry Pi Pico and its like, with the arduino-pico core.
#include "any.h"
#include <hardware/flash.h>

// From the core's linker script. In the flash come the sketch, free space, files and EEPROM.
extern "C" uint8_t __flash_binary_end, _FS_start, _EEPROM_start;

namespace simon_arduino
{

struct Board : AnyBoard {
    static PinUse useOf(int pin)
    {
#if defined(ARDUINO_RASPBERRY_PI_PICO) || defined(ARDUINO_RASPBERRY_PI_PICO_W) ||                  \
    defined(ARDUINO_RASPBERRY_PI_PICO_2) || defined(ARDUINO_RASPBERRY_PI_PICO_2W)
        // These serve the board's own supply, LED and radio.
        if ((pin >= 23 && pin <= 25) || pin == 29) {
            return PinIsMissing;
        }
#endif
        return AnyBoard::useOf(pin);
    }

    static const char *pinPrefix()
    {
        return "GP";
    }

    static const char *supplyName()
    {
        return "3V3";
    }

    // pinMode(OUTPUT) would drive it low.
    static void drive(uint8_t pin, bool high)
    {
        digitalWrite(pin, high ? HIGH : LOW);
        gpio_set_dir(pin, true);
    }

    static const bool readsOutputs = true;
    static bool isShorted(uint8_t pin, bool high)
    {
        return staysAt(pin, !high);
    }

    static uint8_t noise()
    {
        return static_cast<uint8_t>(rp2040.hwrand32());
    }

    // pico_ticks.cpp
    static void startTicks(void (*tick)());
    static void stopTicks();

    // Saves take turns in the last two sectors of the free space, so that a power cut leaves the
    // other. Until there is one, version 1.0's stands in, which is in the sketch's EEPROM.
    static bool loadSaves(simon_save *two, SaveKind kind)
    {
        if (sectorOf(0) < offsetOf(&__flash_binary_end)) {
            return false;
        }
        const Page *newest = newestPage();
        if (kind == OfRecords) {
            two[0] = (newest ? newest : pageAt(offsetOf(&_EEPROM_start) + 232))->save;
        } else if (newest) {
            two[0] = newest->prop;
        }
        return true;
    }

    // The count of power-ups is not worth an erase, since the chip has noise of its own.
    static bool writeSave(const simon_save &save, SaveKind kind)
    {
        const Page *newest = newestPage();
        bool inFirst = newest == pageAt(sectorOf(0));
        bool inSecond = newest == pageAt(sectorOf(1));
        if (newest && (inFirst || inSecond) && simon_save_is_alike(&newest->save, &save)) {
            return true;
        }
        Page page = newest ? *newest : Page{};
        (kind == OfRecords ? page.save : page.prop) = save;
        page.number++;
        page.inverse = ~page.number;
        return rewrite(sectorOf(inFirst ? 1 : 0), page);
    }

private:
    // A save's own count wraps, and would in time make a page that was left behind the newest.
    struct Page {
        simon_save save;
        uint32_t number;
        uint32_t inverse; // of the number, unless a power cut has torn either
        simon_save prop;  // or all zeros
        uint8_t unused[FLASH_PAGE_SIZE - 2 * sizeof(simon_save) - 2 * sizeof(uint32_t)];
    };

    static uint32_t offsetOf(const uint8_t *place)
    {
        return static_cast<uint32_t>(reinterpret_cast<uintptr_t>(place) - XIP_BASE);
    }

    static const Page *pageAt(uint32_t offset)
    {
        return reinterpret_cast<const Page *>(XIP_BASE + offset); // NOLINT(*int-to-ptr)
    }

    static uint32_t sectorOf(uint32_t turn)
    {
        return offsetOf(&_FS_start) - (2 - turn) * FLASH_SECTOR_SIZE;
    }

    // The two sectors move with the filesystem's size, so this looks wherever they may have been.
    static const Page *newestPage()
    {
        const Page *newest = nullptr;
        for (uint32_t sector = offsetOf(&_EEPROM_start) - FLASH_SECTOR_SIZE;
             sector >= offsetOf(&__flash_binary_end); sector -= FLASH_SECTOR_SIZE) {
            const Page *page = pageAt(sector);
            if (isWhole(*page) && (!newest || page->number > newest->number)) {
                newest = page;
            }
        }
        return newest;
    }

    static bool isWhole(const Page &page)
    {
        return page.number == ~page.inverse && simon_save_is_whole(&page.save) &&
               (page.prop.format == 0 || simon_save_is_whole(&page.prop));
    }

    // Nothing may run from the flash meanwhile. Under FreeRTOS, idleOtherCore() needs interrupts
    // until the other core has stopped, and then turns them off itself.
    static bool rewrite(uint32_t sector, const Page &page)
    {
        if (!hasFreeRtos()) {
            noInterrupts();
        }
        rp2040.idleOtherCore();
        flash_range_erase(sector, FLASH_SECTOR_SIZE);
        flash_range_program(sector, reinterpret_cast<const uint8_t *>(&page), sizeof page);
        rp2040.resumeOtherCore();
        if (!hasFreeRtos()) {
            interrupts();
        }
        return memcmp(pageAt(sector), &page, sizeof page) == 0;
    }

    static bool hasFreeRtos()
    {
#if ARDUINO_PICO_MAJOR < 5
        return __isFreeRTOS;
#elif defined(__FREERTOS)
        return true;
#else
        return false;
#endif
    }
};

} // namespace simon_arduino
