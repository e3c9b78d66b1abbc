// The options block itself. mk/firmware.mk also compiles this file alone, to put other options into
// the finished program.
#include "block.h"
#include "options.h"

#if !OPTION_BATTERY
// That section puts it straight after the interrupt vectors, where any tool can find it.
const options_block block
    __attribute__((section(".vectors"), used)) = {OPTION_CONFIG, OPTION_PUZZLE, OPTION_CRC};
#endif
