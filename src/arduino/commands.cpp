// Serial commands of the sketch's own.
#include "extras.h"

namespace simon_arduino
{

SimonCommands::SimonCommands(SimonToy &toy) : Part(toy.port())
{
    simon_own_commands_attach(&_commands, &_port.toy);
    attach(hook);
}

bool SimonCommands::addCommand(Text word, Command command)
{
    const char *function = SIMON_TEXT("addCommand()");
    if (!word.value || !simon_is_command_word(word.value) || !(command.plain || command.withRest)) {
        return _port.refuseNumber(
            SIMON_LINE_MAX, SIMON_TEXT("a command is one word of 1 to %N letters, and a function"),
            function);
    }
    uint8_t number = simon_own_commands_add(&_commands, word.value);
    if (number == SIMON_NO_COMMAND) {
        return _port.refuseNumber(SIMON_MOST_OWN_COMMANDS,
                                  SIMON_TEXT("a sketch can add %N commands at most"), function);
    }
    _plain[number] = command.plain;
    _withRest[number] = command.withRest;
    return true;
}

void SimonCommands::carryOut()
{
    uint8_t number = _commands.typed;
    _commands.typed = SIMON_NO_COMMAND;
    char rest[sizeof _commands.rest]; // the function may call update(), and so take the next line
    memcpy(rest, _commands.rest, sizeof rest);
    _port.lendToSketch();
    if (_withRest[number]) {
        _withRest[number](rest);
    } else if (*rest == '\0') {
        _plain[number]();
    } else {
        simon_print(_commands.printer, SIMON_TEXT("Error: too many words\n"));
    }
}

void SimonCommands::hook(Part &part, Moment moment)
{
    auto &self = static_cast<SimonCommands &>(part);
    if (moment == Moment::Telling && self._commands.typed != SIMON_NO_COMMAND) {
        self.carryOut();
    }
}

} // namespace simon_arduino
