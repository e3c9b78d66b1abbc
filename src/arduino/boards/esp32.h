// The ESP32 and its later chips.
#include "any.h"
#include <Preferences.h>

namespace simon_arduino
{

#ifdef BOARD_HAS_PIN_REMAP
#error "SimonSays needs the chip's own pin numbers: choose Tools > Pin Numbering > By GPIO number"
#endif

struct Board : AnyBoard {
    static PinUse useOf(int pin)
    {
        if (pin < 0 || pin >= SOC_GPIO_PIN_COUNT || !digitalPinIsValid(pin)) {
            return PinIsMissing;
        }
        if (belongsToFlash(pin)) {
            return PinOfFlash;
        }
#if CONFIG_IDF_TARGET_ESP32
        if (pin == 1 || pin == 3) {
            return PinOfSerial;
        }
#endif
        return digitalPinCanOutput(pin) ? PinIsFree : PinOnlyReads;
    }

    static const char *pinPrefix()
    {
        return "GPIO";
    }

    static const char *supplyName()
    {
        return "3V3";
    }

    static const bool readsOutputs = true;
    static bool isShorted(uint8_t pin, bool high)
    {
        return staysAt(pin, !high);
    }

    // tone() is carried out later by a task of its own, and a noTone() before then is lost. Twelve
    // bits reach from 31 to 8000 Hz on a clock of 40 or 80 MHz.
#if ESP_ARDUINO_VERSION_MAJOR >= 3
    static void startTone(uint8_t pin, uint16_t hz)
    {
        ledcAttach(pin, hz, 12);
        ledcWrite(pin, 1 << 11);
    }
    static void stopTone(uint8_t pin)
    {
        ledcDetach(pin);
        pinMode(pin, INPUT);
    }
#else
    static void startTone(uint8_t pin, uint16_t hz)
    {
        const uint8_t channel = 0; // the one that tone() would take
        ledcSetup(channel, hz, 12);
        ledcAttachPin(pin, channel);
        ledcWrite(channel, 1 << 11);
    }
    static void stopTone(uint8_t pin)
    {
        ledcDetachPin(pin);
        pinMode(pin, INPUT);
    }
#endif

    // esp32_ticks.cpp
    static void startTicks(void (*tick)());
    static void stopTicks();

    static bool loadSaves(simon_save *two, SaveKind kind)
    {
        Preferences preferences;
        if (!preferences.begin("SimonSays")) {
            return false;
        }
        preferences.getBytes(keyOf(kind), &two[0], sizeof two[0]);
        return true;
    }

    static bool writeSave(const simon_save &save, SaveKind kind)
    {
        Preferences preferences;
        return preferences.begin("SimonSays") &&
               preferences.putBytes(keyOf(kind), &save, sizeof save) == sizeof save;
    }

private:
    static const char *keyOf(SaveKind kind)
    {
        return kind == OfRecords ? "save" : "prop";
    }

    static bool belongsToFlash(int pin)
    {
#if CONFIG_IDF_TARGET_ESP32
        return pin >= 6 && pin <= 11;
#elif CONFIG_IDF_TARGET_ESP32S2 || CONFIG_IDF_TARGET_ESP32S3
        return pin >= 26 && pin <= 32;
#elif CONFIG_IDF_TARGET_ESP32C3
        return pin >= 11 && pin <= 17; // 11 is its supply
#elif CONFIG_IDF_TARGET_ESP32C6
        return pin >= 24 && pin <= 30;
#else
        return false;
#endif
    }
};

} // namespace simon_arduino
