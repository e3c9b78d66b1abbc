// The settings as they are typed and printed.
#ifndef SIMON_SETTING_WORDS_H
#define SIMON_SETTING_WORDS_H

#include "simon/base/request.h"
#include "simon/text/printer.h"

// In flash.
extern const simon_word simon_game_words[SIMON_GAMES + 1];
extern const simon_word simon_style_words[SIMON_STYLES + 1];

// Takes a setting's name and a value. Returns NULL, or else a text in flash that says what it
// takes.
const char *simon_setting_take(const char **line, simon_request *choice);

void simon_setting_print(simon_printer *printer, simon_setting setting, uint16_t value);
void simon_setting_explain(simon_printer *printer, simon_setting setting);

#endif
