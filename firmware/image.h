// This image's options. The battery image is compiled for its own, which drops what they switch
// off. Every other image is one and the same program, which reads them from a block of its flash.
#ifndef FIRMWARE_IMAGE_H
#define FIRMWARE_IMAGE_H

#include "options.h"
#include "simon/base/config.h"
#include "simon/base/puzzle.h"

#if OPTION_BATTERY
static const simon_config config = OPTION_CONFIG;
static const simon_puzzle puzzle = OPTION_PUZZLE;
#else
// block.c fills these in. After that, only a master's new code changes either.
extern simon_config config;
extern simon_puzzle puzzle;
#endif

static inline bool image_is_prop(void)
{
    return simon_config_is_prop(&config) || puzzle.is_code;
}

#endif
