// The LEDs, the buzzer and the buttons. What is dark or silent is released, unless it leads to a
// lamp's driver, and a button's pin is never an output.
#include "../SimonSays.h"

// Spikes last 100 us at most, and micros() counts in steps of up to 8.
static const uint8_t STILL_US = 112;

// The level goes first, so that the pin is never driven the other way.
static void drive(uint8_t pin, uint8_t level)
{
    if (pin != SIMON_NO_PIN) {
        digitalWrite(pin, level);
        pinMode(pin, OUTPUT);
    }
}

static void release(uint8_t pin)
{
    if (pin != SIMON_NO_PIN) {
        pinMode(pin, INPUT);
    }
}

void SimonSays::releasePins()
{
    for (uint8_t part = 0; part < SIMON_PARTS; part++) {
        release(simon_pin_of_part(&_config.pins, part));
    }
    if (simon_config_has_arm_pin(&_config)) {
        pinMode(_config.pins.arm, INPUT_PULLUP);
    }
}

void SimonSays::showWinPin(bool active)
{
    drive(_config.pins.win, active == _config.win_active_low ? LOW : HIGH);
}

void SimonSays::readArmPin()
{
    _readings.arm_pin_high =
        simon_config_has_arm_pin(&_config) && digitalRead(_config.pins.arm) == HIGH;
}

uint8_t SimonSays::levelOfLed(uint8_t colour) const
{
    return ((_lit & simon_bit(colour)) != 0) == _config.leds_on_low ? LOW : HIGH;
}

void SimonSays::showLeds(uint8_t lit)
{
    if (lit == _lit) {
        return;
    }
    uint8_t wereDriven = _driven;
    _lit = lit;
    _driven = _config.leds_off_driven ? static_cast<uint8_t>(SIMON_ALL_COLOURS) : lit;
    for (uint8_t colour = 0; colour < _config.pins.colours; colour++) {
        if (_driven & simon_bit(colour)) {
            drive(_config.pins.leds[colour], levelOfLed(colour));
        } else if (wereDriven & simon_bit(colour)) {
            release(_config.pins.leds[colour]);
        }
    }
    guardLeds();
}

// A pin that is let go is tried again when the lights next change.
void SimonSays::guardLeds()
{
    for (uint8_t colour = 0; colour < _config.pins.colours; colour++) {
        uint8_t led = simon_bit(colour);
        if ((_driven & led) && digitalRead(_config.pins.leds[colour]) != levelOfLed(colour)) {
            release(_config.pins.leds[colour]);
            _driven ^= led;
            _readings.shorted |= led;
        }
    }
}

void SimonSays::playBuzzer(simon_sound sound)
{
    uint8_t pin = _config.pins.buzzer;
    if (pin == SIMON_NO_PIN || (sound.buzzer == _sounding.buzzer && sound.hz == _sounding.hz)) {
        return;
    }
    _sounding = sound;
    // Released first, because noTone would drive it low. A swing in between would pull it up.
    noInterrupts();
    release(pin);
    noTone(pin);
    interrupts();
    uint8_t second = _config.pins.buzzer_second; // stands in for the rail
    if (sound.buzzer == SIMON_BUZZER_RELEASED) {
        release(second);
        return;
    }
    drive(second, sound.buzzer == SIMON_BUZZER_LOW ? HIGH : LOW);
    if (sound.buzzer == SIMON_BUZZER_TONE) {
        tone(pin, sound.hz);
        digitalWrite(pin, HIGH); // it sounds now, not half a period later
    } else {
        drive(pin, sound.buzzer == SIMON_BUZZER_HIGH ? HIGH : LOW);
    }
}

void SimonSays::pullUp(uint8_t buttons)
{
    for (uint8_t colour = 0; colour < _config.pins.colours; colour++) {
        if ((buttons ^ _pullUps) & simon_bit(colour)) {
            pinMode(_config.pins.buttons[colour],
                    (buttons & simon_bit(colour)) ? INPUT_PULLUP : INPUT);
        }
    }
    _pullUps = buttons;
}

void SimonSays::followPinRequest(const simon_pin_request &request)
{
    _stepDue = request.sensing == SIMON_SENSING_READ;
    if (_stepDue) {
        pullUp(0);
        delayMicroseconds(SIMON_SENSE_US);
        _readings.sensed_high = readButtons();
    }
    if (request.pull_ups != _pullUps) {
        pullUp(request.pull_ups);
    }
}

uint8_t SimonSays::readButtons() const
{
    uint8_t high = 0;
    for (uint8_t colour = 0; colour < _config.pins.colours; colour++) {
        if (digitalRead(_config.pins.buttons[colour]) == HIGH) {
            high |= simon_bit(colour);
        }
    }
    return high;
}

// Believes each pin that has changed and then holds still, and says whether there was one.
bool SimonSays::watchButtons()
{
    uint8_t changed = readButtons() ^ _readings.high;
    if (changed == 0) {
        return false;
    }
    uint32_t since = micros();
    for (bool last = false; changed && !last;) {
        last = micros() - since >= STILL_US;
        changed &= readButtons() ^ _readings.high;
    }
    _readings.high ^= changed;
    return changed != 0;
}
