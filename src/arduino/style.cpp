// A style of the sketch's own.
#include "parts.h"

namespace simon_arduino
{

// tone() goes no lower, and above this its interrupt takes much of the chip's time.
bool SimonStyle::takeTone(uint16_t &tone, Amount hz, const char *function)
{
    tone = static_cast<uint16_t>(hz.value);
    return isWithin(hz.value, 31, 8000) ||
           _port.refuse(SIMON_TEXT("a tone is 31 to 8000 Hz"), function);
}

bool SimonStyle::takeTicks(uint8_t &ticks, Amount ms, const char *function)
{
    ticks = static_cast<uint8_t>(SIMON_MS(static_cast<uint16_t>(ms.value) + SIMON_TICK_MS / 2U));
    return isWithin(ms.value, SIMON_TICK_MS, 255L * SIMON_TICK_MS) ||
           _port.refuse(SIMON_TEXT("a flash, gap or pause is 10 to 2550 ms"), function);
}

simon_style SimonStyle::latest() const
{
    simon_style style = _own;
    if (_port.config.defaults.style != SIMON_OWN_STYLE) {
        simon_style_load(&style, static_cast<simon_style_name>(_port.config.defaults.style));
    }
    return style;
}

bool SimonStyle::want(const simon_style &style)
{
    _port.toy.own_style = &_own;
    _port.change(OfOwnStyle, &_own, &_before, &style, sizeof style);
    _port.want(SIMON_SETTING_STYLE, SIMON_OWN_STYLE);
    return true;
}

bool SimonStyle::takeTones(const Amount *tones, uint8_t count)
{
    const char *function = SIMON_TEXT("setTones()");
    if (count < _port.config.pins.colours) {
        return _port.refuse(SIMON_TEXT("give a tone for each colour"), function);
    }
    simon_style style = latest();
    for (uint8_t colour = 0; colour < count; colour++) {
        if (!takeTone(style.hz[colour], tones[colour], function)) {
            return false;
        }
    }
    return want(style);
}

bool SimonStyle::setFailureTone(Amount hz)
{
    simon_style style = latest();
    return takeTone(style.failure_hz, hz, SIMON_TEXT("setFailureTone()")) && want(style);
}

bool SimonStyle::setPace(Amount on, Amount off, Whole fromLength)
{
    const char *function = SIMON_TEXT("setPace()");
    simon_pace pace = {SIMON_MAX_LENGTH, 0, 0};
    if (!takeTicks(pace.on, on, function) || !takeTicks(pace.off, off, function)) {
        return false;
    }
    if (!isWithin(fromLength.value, 1, SIMON_MAX_LENGTH)) {
        return _port.refuse(badLength(), function);
    }
    simon_style style = latest();
    uint8_t shorter = static_cast<uint8_t>(fromLength.value - 1); // lengths that keep their pace
    uint8_t place = 0;
    if (shorter > 0) {
        while (style.paces[place].up_to < shorter) {
            place++;
        }
        style.paces[place++].up_to = shorter;
    }
    if (place == SIMON_PACES) {
        return _port.refuse(SIMON_TEXT("a style has three paces at most"), function);
    }
    style.paces[place] = pace;
    return want(style);
}

bool SimonStyle::setPause(Amount ms)
{
    simon_style style = latest();
    return takeTicks(style.pause, ms, SIMON_TEXT("setPause()")) && want(style);
}

bool SimonStyle::setTimeLimit(Whole ms)
{
    simon_style style = latest();
    style.limit_ms = static_cast<uint16_t>(ms.value);
    return isWithin(ms.value, 0, 0xFFFF)
               ? want(style)
               : _port.refuse(SIMON_TEXT("a time limit is 1 to 65535 ms, or 0 for none"),
                              SIMON_TEXT("setTimeLimit()"));
}

} // namespace simon_arduino
