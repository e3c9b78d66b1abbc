// The parts that make a game the sketch's own: its rule, its tunes, its lights and its commands.
#ifndef SIMON_ARDUINO_EXTRAS_H
#define SIMON_ARDUINO_EXTRAS_H

#include "toy.h"

extern "C" {
#include "../simon/parts/own_commands.h"
#include "../simon/parts/own_rule.h"
#include "../simon/parts/tunes.h"
}

namespace simon_arduino
{

// The rule is called once for each round, and calls expect() for each press of its answer.
class SimonRule : public Part
{
public:
    using Rule = void (*)();

    explicit SimonRule(SimonToy &toy);
    bool setRule(Function<Rule> rule); // nullptr goes back to Solo
    bool expect(Whole colour);

private:
    static void hook(Part &part, Moment moment);
    void askForAnswer();

    Rule _rule = nullptr;
    Rule _before = nullptr;
    bool _asking = false;
    simon_own_rule _own = {};
};

// A tune is not copied, so its text must last. nullptr gives a signal its own sound again.
class SimonTunes : public Part
{
public:
    explicit SimonTunes(SimonToy &toy);
    bool setGreetingTune(Tune tune);
    bool setFailureTune(Tune tune);
    bool setWinTune(Tune tune);
    bool playTune(Tune tune);
    void stopTune();
    bool isPlayingTune() const;

private:
    static void hook(Part &part, Moment moment);
    bool isSound(Tune tune, const char *function);
    bool set(simon_tune_signal signal, Tune tune, const char *function);

    simon_tunes _tunes = {};
};

// Each call shows at once, so it works in a callback that waits. The game goes on beneath.
class SimonLights : public Part
{
public:
    explicit SimonLights(SimonToy &toy);
    bool flashLights(Colours colours, Whole ms = 300); // beside the game's lights
    bool holdLights(Colours colours);                  // in their place
    bool releaseLights();

private:
    static void hook(Part &part, Moment moment);
    bool take(uint8_t &set, Colours colours, const char *function);
    uint8_t over(uint8_t gamesLit) const;
    void showNow();

    bool _holds = false;
    uint8_t _held = 0;
    uint8_t _flashed = 0;
    simon_timer _flashLeft = SIMON_STOPPED;
};

// A function that takes the rest of a command's line, or nothing.
struct Command {
    template <typename Given, typename = PointerTo<Given>> Command(Given given)
    {
        keep(+given);
    }
    void (*plain)() = nullptr;
    void (*withRest)(const char *rest) = nullptr;

private:
    void keep(void (*function)())
    {
        plain = function;
    }
    void keep(void (*function)(const char *))
    {
        withRest = function;
    }
    template <typename Other> void keep(Other /* function */)
    {
        static_assert(sizeof(Other) == 0,
                      "SimonSays: a command is void name() or void name(const char *rest)");
    }
};

// Commands for the console. Each is called at the end of update(), when the console has nothing
// left to print, so it may print too.
class SimonCommands : public Part
{
public:
    explicit SimonCommands(SimonToy &toy);
    bool addCommand(Text word, Command command); // the word is not copied

private:
    static void hook(Part &part, Moment moment);
    void carryOut();

    void (*_plain[SIMON_MOST_OWN_COMMANDS])() = {};
    void (*_withRest[SIMON_MOST_OWN_COMMANDS])(const char *rest) = {};
    simon_own_commands _commands = {};
};

} // namespace simon_arduino

#endif
