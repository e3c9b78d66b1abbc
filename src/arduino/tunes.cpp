// A sketch's tunes.
#include "extras.h"

namespace simon_arduino
{

SimonTunes::SimonTunes(SimonToy &toy) : Part(toy.port())
{
    simon_tunes_attach(&_tunes, &_port.toy);
    attach(hook);
}

bool SimonTunes::isSound(Tune tune, const char *function)
{
    uint16_t fault = tune.text ? simon_rtttl_fault({tune.text, tune.inFlash}) : 0;
    return fault == 0 ||
           _port.refuseNumber(static_cast<int>(fault),
                              SIMON_TEXT("the tune has a fault at character %N"), function);
}

bool SimonTunes::set(simon_tune_signal signal, Tune tune, const char *function)
{
    if (!isSound(tune, function)) {
        return false;
    }
    _tunes.of_signals[signal] = {tune.text, tune.inFlash};
    return true;
}

bool SimonTunes::setGreetingTune(Tune tune)
{
    return set(SIMON_TUNE_OF_GREETING, tune, SIMON_TEXT("setGreetingTune()"));
}

bool SimonTunes::setFailureTune(Tune tune)
{
    return set(SIMON_TUNE_OF_FAILURE, tune, SIMON_TEXT("setFailureTune()"));
}

bool SimonTunes::setWinTune(Tune tune)
{
    return set(SIMON_TUNE_OF_WIN, tune, SIMON_TEXT("setWinTune()"));
}

bool SimonTunes::playTune(Tune tune)
{
    if (!isSound(tune, SIMON_TEXT("playTune()"))) {
        return false;
    }
    stopTune();
    if (tune.text) {
        simon_tunes_play(&_tunes, {tune.text, tune.inFlash});
        _port.stepDue = true;
    }
    return true;
}

void SimonTunes::stopTune()
{
    if (_tunes.playing) {
        simon_tunes_stop(&_tunes);
        _port.play({});
        _port.stepDue = true;
    }
}

bool SimonTunes::isPlayingTune() const
{
    return _port.running && _tunes.playing;
}

void SimonTunes::hook(Part &part, Moment moment)
{
    auto &self = static_cast<SimonTunes &>(part);
    if (moment == Moment::Showing) {
        simon_tunes_sound(&self._tunes, &self._port.toy, &self._port.output.sound);
    } else if (moment == Moment::Stopping) {
        self.stopTune();
    }
}

} // namespace simon_arduino
