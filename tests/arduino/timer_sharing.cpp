// A sketch that has Timer2's other handlers, as infrared and timer libraries do, and dims a lamp.
#include <SimonSays.h>

SimonSays simon(SimonSays::WiringD5);

ISR(TIMER2_COMPB_vect)
{
}

ISR(TIMER2_OVF_vect)
{
}

void setup()
{
    simon.lock();
    simon.begin();
}

void loop()
{
    simon.update();
    analogWrite(3, 250);
}
