// The finder has no options. The parts that it shares with the game ask only this.
#define OPTION_BATTERY 0
