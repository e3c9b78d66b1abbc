// Calling the sketch back. A callback may wait for as long as it likes, and start or stop a game.
#include "parts.h"

namespace simon_arduino
{

static bool isEnding(const simon_toy &toy)
{
    return toy.activity == SIMON_IN_VERDICT ||
           (toy.activity == SIMON_IN_GAME && toy.game.phase > SIMON_PHASE_TURN);
}

void SimonEvents::on(Kind kind, Callback callback)
{
    const simon_toy &toy = _port.toy;
    if (kind == GameStart && !_callbacks[kind]) { // begin() may have started one already
        _startUntold = toy.activity == SIMON_IN_GAME && !toy.game.attended &&
                       toy.game.round.score == 0 && toy.game.phase == SIMON_PHASE_SHOWING;
    }
    _callbacks[kind] = callback;
    attach(hook);
}

void SimonEvents::tell(Kind kind, int number)
{
    if (_callbacks[kind]) {
        _port.lendToSketch();
        _callbacks[kind](number);
    }
}

void SimonEvents::tellAll()
{
    // All is noted first, since a callback may change it, and even call update().
    simon_events events = _port.toy.events;
    const uint8_t pressed = _port.toy.buttons.pressed;
    const bool signalEnded = _ending && !isEnding(_port.toy);
    _ending = (_ending && !signalEnded) || simon_events_have(&events, SIMON_EVENT_GAME_OVER) ||
              simon_events_have(&events, SIMON_EVENT_WIN);

    // A rule that asks for no press wins with nobody there, and onWin may open a lock.
    if (_port.config.locked && _port.toy.activity == SIMON_IN_GAME && !_port.toy.game.attended) {
        events.happened &= static_cast<uint16_t>(~SIMON_EVENT_WIN);
    }

    for (uint8_t colour = 0; colour < SIMON_MOST_COLOURS; colour++) {
        if (pressed & simon_bit(colour)) {
            tell(Press, colour + 1);
        }
    }
    if (simon_events_have(&events, SIMON_EVENT_STAGE_CLEARED)) {
        tell(StageCleared, events.level);
    }
    const simon_event scored[] = {SIMON_EVENT_CLEARED, SIMON_EVENT_GAME_OVER, SIMON_EVENT_WIN,
                                  SIMON_EVENT_RECORD};
    for (uint8_t each = 0; each < sizeof scored / sizeof *scored; each++) {
        if (simon_events_have(&events, scored[each])) {
            tell(static_cast<Kind>(RoundCleared + each), events.score);
        }
    }
    if (signalEnded) {
        tell(SignalEnd, events.score);
    }
    if (_startUntold && !_port.changesTheGame()) {
        _startUntold = false;
        const simon_toy &toy = _port.toy;
        tell(GameStart, toy.activity == SIMON_IN_GAME ? toy.game.round.sequence.length : 1);
    }
}

void SimonEvents::hook(Part &part, Moment moment)
{
    auto &self = static_cast<SimonEvents &>(part);
    if (moment == Moment::Restarting) { // which takes the place of a signal, and of its end
        self._ending = self._startUntold = false;
    } else if (moment == Moment::Writing) {
        self._startUntold |= simon_events_have(&self._port.toy.events, SIMON_EVENT_GAME_BEGUN);
    } else if (moment == Moment::Telling) {
        self.tellAll();
    }
}

} // namespace simon_arduino
