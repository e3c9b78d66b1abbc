// The buzzer, on pins. It has a file to itself, so that a sketch with none links no tone.
#include "board.h"
#include "port.h"

namespace simon_arduino
{

// A board makes one tone at a time, so the newest note takes it from any other game. Only a game's
// tone is stopped, since some cores' noTone stops that of any pin.
bool Port::playOnPins(const Port &port, simon_sound sound)
{
    // It may be on the game's own pin. An active buzzer has no use for one.
    if (port.toy.settings.sound < SIMON_SOUND_BEEPER && Board::hasSketchsTone()) {
        return false;
    }
    const simon_pins &pins = port.config.pins;
    simon_buzzer buzzer = sound.buzzer;
    if (tonePin == pins.buzzer || (isOnBoard(tonePin) && buzzer == SIMON_BUZZER_TONE)) {
        Board::stopTone(tonePin);
        tonePin = SIMON_NO_PIN;
    }
    if (buzzer == SIMON_BUZZER_RELEASED) {
        release(pins.buzzer);
        release(pins.buzzer_second);
        return true;
    }
    drive(pins.buzzer_second, buzzer == SIMON_BUZZER_LOW); // it stands in for the rail
    if (buzzer == SIMON_BUZZER_TONE) {
        tonePin = pins.buzzer;
        Board::startTone(tonePin, sound.hz);
    } else {
        drive(pins.buzzer, buzzer == SIMON_BUZZER_HIGH);
    }
    return true;
}

} // namespace simon_arduino
