// Stands in for the finder, and says what no terminal, shell or make may be allowed to obey.
#include <avr/io.h>
#include <avr/sleep.h>

#define BAUD 9600
#include <util/setbaud.h>

#if defined SOUND_ANSWER
#define ANSWER "WIRING=d4"
#elif defined DAMAGED_ANSWER // the 1 of 12 has gained its top bit
#define ANSWER "LEDS=5,6,7,8 BUTTONS=9,10,11,\2612 BUZZER=4"
#else
#define ANSWER "WIRING=d4 CC=touch"
#endif

int main(void)
{
    static const char lines[] = "Simon pin finder\r\n"
                                "\033[2J$(touch ran) `touch ran` %s \\a *\r\n"
                                "  make flash " ANSWER "\r\n"
                                "Done. To start again, press reset.\r\n";
    UBRR0 = UBRR_VALUE;
    UCSR0A = USE_2X << U2X0;
    UCSR0B = _BV(TXEN0);
    for (const char *letter = lines; *letter; letter++) {
        loop_until_bit_is_set(UCSR0A, UDRE0);
        UDR0 = (uint8_t)*letter;
    }
    for (;;) {
        sleep_mode();
    }
}
