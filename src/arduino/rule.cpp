// A rule of the sketch's own.
#include "extras.h"

namespace simon_arduino
{

SimonRule::SimonRule(SimonToy &toy) : Part(toy.port())
{
    simon_own_rule_attach(&_own, &_port.toy);
    attach(hook);
}

bool SimonRule::setRule(Function<Rule> rule)
{
    _port.change(OfRule, &_rule, &_before, &rule.value, sizeof _rule);
    _port.want(SIMON_SETTING_GAME, rule.value ? SIMON_OWN_GAME : SIMON_SOLO);
    return true;
}

bool SimonRule::expect(Whole colour)
{
    const char *function = SIMON_TEXT("expect()");
    if (!_asking) {
        return _port.refuse(SIMON_TEXT("only the function given to setRule() may expect a press"),
                            function);
    }
    bool mayExist = isWithin(colour.value, 1, SIMON_MOST_COLOURS);
    auto counted = static_cast<uint8_t>(mayExist ? colour.value - 1 : +SIMON_MOST_COLOURS);
    switch (simon_own_rule_expect(&_own, &_port.toy, counted)) {
    case SIMON_ANSWER_HAS_NO_SUCH_COLOUR:
        return _port.refuseNumber(_port.config.pins.colours,
                                  SIMON_TEXT("the rule asks for a colour that is not there: steps "
                                             "count from 1, and colours from 1 to %N"),
                                  function);
    case SIMON_ANSWER_TOO_LONG:
        return _port.refuseNumber(SIMON_LONGEST_ANSWER,
                                  SIMON_TEXT("the rule asks for more than %N presses"), function);
    case SIMON_ANSWER_SOUND:
        break;
    }
    return true;
}

void SimonRule::askForAnswer()
{
    if (!_own.wanted || _asking || !_rule || _port.changesTheGame()) {
        return;
    }
    _asking = true;
    _rule();
    _asking = false;
    simon_own_rule_finish(&_own, &_port.toy);
    _port.stepDue = true;
}

// The rule comes after the callbacks, so that it sees what they have chosen for the round.
void SimonRule::hook(Part &part, Moment moment)
{
    auto &self = static_cast<SimonRule &>(part);
    Port &port = self._port;
    if (moment == Moment::Opening || moment == Moment::Asking) {
        self.askForAnswer();
    } else if (moment == Moment::Showing && (port.toy.rests & SIMON_REST_BAD_RULE) &&
               !(port.toy.rests & SIMON_REST_STOPPED)) {
        port.output.lit = lightsOfRefusal();
        port.output.wait = SIMON_AT_ONCE;
    }
}

} // namespace simon_arduino
