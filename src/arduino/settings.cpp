// What the sketch sets. It is kept apart from the store, and put in force again after a reset.
#include "../SimonSays.h"

static_assert(+SimonSays::Reverse == SIMON_REVERSE && +SimonSays::Knockout == SIMON_KNOCKOUT &&
                  +SimonSays::Steady == SIMON_STEADY && +SimonSays::Relaxed == SIMON_RELAXED &&
                  +SimonSays::SoundOff == SIMON_SOUND_OFF &&
                  +SimonSays::BeeperLow == SIMON_SOUND_BEEPER_LOW,
              "the choices have the core's numbers");

static bool isWithin(long value, long least, long most)
{
    return value >= least && value <= most;
}

// tone() goes no lower, and above this its interrupt takes much of the chip's time.
static bool isTone(long hz)
{
    return isWithin(hz, 31, 8000);
}

static bool isDuration(long ms)
{
    return isWithin(ms, SIMON_TICK_MS, 255L * SIMON_TICK_MS);
}

static uint8_t ticksOf(long ms)
{
    return static_cast<uint8_t>(SIMON_MS(static_cast<int>(ms) + SIMON_TICK_MS / 2));
}

void SimonSays::applyWanted()
{
    for (uint8_t number = 0; number < SIMON_SETTINGS; number++) {
        simon_setting setting = static_cast<simon_setting>(number);
        if (_given & 1 << setting) {
            simon_override_setting(&_toy, setting, simon_settings_get(&_wanted, setting));
        }
    }
    if (_wanted.style == SIMON_OWN_STYLE) {
        simon_override_style(&_toy, &_wantedStyle);
    }
}

// A value that is already in force starts no game, so loop() may set it over and over.
bool SimonSays::want(simon_setting setting, long value)
{
    _given |= static_cast<uint8_t>(1 << setting);
    simon_settings_put(&_wanted, setting, static_cast<uint16_t>(value));
    if (_running && simon_override_setting(&_toy, setting, static_cast<uint16_t>(value))) {
        newGame();
    }
    return true;
}

bool SimonSays::setGame(Game game)
{
    return isWithin(game, 0, SIMON_GAMES - 1) ? want(SIMON_SETTING_GAME, game) : refuse(BadChoice);
}

bool SimonSays::setStyle(Style style)
{
    if (!isWithin(style, 0, SIMON_STYLES - 1)) {
        return refuse(BadChoice);
    }
    simon_style_load(&_wantedStyle, static_cast<simon_style_name>(style));
    return want(SIMON_SETTING_STYLE, style);
}

bool SimonSays::setSound(Sound sound)
{
    return isWithin(sound, 0, SIMON_SOUNDS - 1) ? want(SIMON_SETTING_SOUND, sound)
                                                : refuse(BadChoice);
}

bool SimonSays::setLength(long length)
{
    return isWithin(length, 1, SIMON_MAX_LENGTH) ? want(SIMON_SETTING_LENGTH, length)
                                                 : refuse(BadLength);
}

bool SimonSays::setSeed(long seed)
{
    return isWithin(seed, SIMON_RANDOM_SEED, 0xFFFF) ? want(SIMON_SETTING_SEED, seed)
                                                     : refuse(BadSeed);
}

void SimonSays::lock()
{
    if (_config.locked) {
        return;
    }
    _config.locked = true;
    becomeProp();
    if (_running) { // the stored settings are in force by now, and the menu may be open
        _given = (1 << SIMON_SETTINGS) - 1;
        applyWanted();
        newGame();
    }
}

bool SimonSays::wantStyle(const simon_style &style)
{
    _wantedStyle = style;
    if (_running && simon_override_style(&_toy, &style)) {
        newGame();
    }
    return want(SIMON_SETTING_STYLE, SIMON_OWN_STYLE);
}

bool SimonSays::setTones(long one, long two, long three, long four)
{
    const long tones[SIMON_COLOURS] = {one, two, three, four};
    simon_style style = _wantedStyle;
    for (uint8_t colour = 0; colour < SIMON_COLOURS; colour++) {
        if (!isTone(tones[colour])) {
            return refuse(BadTone);
        }
        style.hz[colour] = static_cast<uint16_t>(tones[colour]);
    }
    return wantStyle(style);
}

bool SimonSays::setFailureTone(long hz)
{
    simon_style style = _wantedStyle;
    style.failure_hz = static_cast<uint16_t>(hz);
    return isTone(hz) ? wantStyle(style) : refuse(BadTone);
}

bool SimonSays::setPace(long on, long off, long fromLength)
{
    if (!isDuration(on) || !isDuration(off)) {
        return refuse(BadDuration);
    }
    if (!isWithin(fromLength, 1, SIMON_MAX_LENGTH)) {
        return refuse(BadLength);
    }
    simon_style style = _wantedStyle;
    uint8_t shorter = static_cast<uint8_t>(fromLength - 1); // lengths that keep their pace
    uint8_t place = 0;
    if (shorter > 0) {
        while (style.paces[place].up_to < shorter) {
            place++;
        }
        style.paces[place++].up_to = shorter;
    }
    if (place == SIMON_PACES) {
        return refuse(TooManyPaces);
    }
    style.paces[place] = {SIMON_MAX_LENGTH, ticksOf(on), ticksOf(off)};
    return wantStyle(style);
}

bool SimonSays::setPause(long ms)
{
    if (!isDuration(ms)) {
        return refuse(BadDuration);
    }
    simon_style style = _wantedStyle;
    style.pause = ticksOf(ms);
    return wantStyle(style);
}

bool SimonSays::setTimeLimit(long ms)
{
    simon_style style = _wantedStyle;
    style.limit_ms = static_cast<uint16_t>(ms);
    return isWithin(ms, 0, 0xFFFF) ? wantStyle(style) : refuse(BadTimeLimit);
}
