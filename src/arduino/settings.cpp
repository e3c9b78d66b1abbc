// What the sketch sets. The next update() acts only on what then differs. So loop() may repeat any
// series of calls, even one that goes by way of other values.
#include "toy.h"

namespace simon_arduino
{

static_assert(+SimonToy::Reverse == SIMON_REVERSE && +SimonToy::Knockout == SIMON_KNOCKOUT &&
                  +SimonToy::Steady == SIMON_STEADY && +SimonToy::Relaxed == SIMON_RELAXED &&
                  +SimonToy::SoundOff == SIMON_SOUND_OFF &&
                  +SimonToy::BeeperLow == SIMON_SOUND_BEEPER_LOW,
              "the choices have the core's numbers");

static void startAfresh(Port &port)
{
    port.changes = 0;
    if (port.running) {
        port.restart();
    }
}

static void takeSettings(Port &port)
{
    bool restarts = port.changesTheGame();
    port.putChangesInto(port.toy.settings);
    port.changes = 0;
    port.stepDue = true;
    if (!port.running) {
        return;
    }
    if (restarts) {
        port.restart();
    } else {
        simon_restyle(&port.toy);
    }
}

static void note(Port &port, uint8_t what, bool differs)
{
    port.changes = static_cast<uint8_t>(differs ? port.changes | what : port.changes & ~what);
}

void Port::change(Change what, void *now, void *before, const void *wanted, uint8_t size)
{
    if (!(changes & what)) {
        memcpy(before, now, size);
    }
    memcpy(now, wanted, size);
    note(*this, what, memcmp(now, before, size) != 0);
    if (!takeChanges) {
        takeChanges = startAfresh; // a style of the sketch's own comes with a setting
    }
}

void Port::want(simon_setting setting, uint16_t value)
{
    auto bit = static_cast<uint8_t>(1 << setting);
    setBySketch |= bit;
    takeChanges = takeSettings;
    simon_settings_put(&config.defaults, setting, value);
    note(*this, bit, value != simon_settings_get(&toy.settings, setting));
}

void Port::putChangesInto(simon_settings &settings) const
{
    if (changes & OfGame) {
        settings.game = config.defaults.game;
    }
    if (changes & OfStyle) {
        settings.style = config.defaults.style;
    }
    if (changes & OfLength) {
        settings.length = config.defaults.length;
    }
    if (changes & OfSound) {
        settings.sound = config.defaults.sound;
    }
    if (changes & OfSeed) {
        settings.seed = config.defaults.seed;
    }
}

static bool want(Port &port, simon_setting setting, long value, long least, long most)
{
    if (isWithin(value, least, most)) {
        port.want(setting, static_cast<uint16_t>(value));
    }
    return isWithin(value, least, most);
}

bool SimonToy::setGame(OneOf<Game> game)
{
    return want(_port, SIMON_SETTING_GAME, game.value, 0, SIMON_GAMES - 1) ||
           _port.refuse(badChoice(), SIMON_TEXT("setGame()"));
}

bool SimonToy::setStyle(OneOf<Style> style)
{
    return want(_port, SIMON_SETTING_STYLE, style.value, 0, SIMON_STYLES - 1) ||
           _port.refuse(badChoice(), SIMON_TEXT("setStyle()"));
}

bool SimonToy::setSound(OneOf<Sound> sound)
{
    return want(_port, SIMON_SETTING_SOUND, sound.value, 0, SIMON_SOUNDS - 1) ||
           _port.refuse(badChoice(), SIMON_TEXT("setSound()"));
}

bool SimonToy::setLength(Whole length)
{
    return want(_port, SIMON_SETTING_LENGTH, length.value, 1, SIMON_MAX_LENGTH) ||
           _port.refuse(badLength(), SIMON_TEXT("setLength()"));
}

bool SimonToy::setSeed(Whole seed)
{
    return want(_port, SIMON_SETTING_SEED, seed.value, SIMON_RANDOM_SEED, 0xFFFF) ||
           _port.refuse(SIMON_TEXT("a seed is 1 to 65535, or 0 for random"),
                        SIMON_TEXT("setSeed()"));
}

} // namespace simon_arduino
