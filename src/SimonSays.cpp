// What the whole class refuses, beyond what its toy and its parts do.
#include "SimonSays.h"

namespace simon_arduino
{

bool SimonSays::begin()
{
    if (port().running) {
        return port().refuseAsLate(nullptr);
    }
    if (!simon_config_has_leds(&port().config) && !_prop.hasCode() && !port().blocked) {
        port().block(SIMON_TEXT("with no LEDs, only a code can be played"));
    }
    return SimonToy::begin();
}

} // namespace simon_arduino
