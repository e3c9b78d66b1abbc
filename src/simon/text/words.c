// Picking words and numbers out of a line.
#include "simon/text/words.h"
#include "simon/base/rom.h"

static bool ends_word(char character)
{
    return character == ' ' || character == '\0';
}

static const char *after_spaces(const char *text)
{
    while (*text == ' ') {
        text++;
    }
    return text;
}

bool simon_words_at_end(const char **line)
{
    *line = after_spaces(*line);
    return **line == '\0';
}

bool simon_words_take(const char **line, const char *word)
{
    const char *typed = *line = after_spaces(*line);
    for (char letter; (letter = (char)simon_rom_byte(word)) != '\0'; word++, typed++) {
        if (simon_lower_case(*typed) != letter) {
            return false;
        }
    }
    if (!ends_word(*typed)) {
        return false;
    }
    *line = typed;
    return true;
}

bool simon_words_take_one_of(const char **line, const simon_word *words, uint8_t count,
                             uint8_t *index)
{
    for (uint8_t tried = 0; tried < count; tried++) {
        if (simon_words_take(line, words[tried])) {
            *index = tried;
            return true;
        }
    }
    return false;
}

bool simon_words_take_number(const char **line, uint16_t *number)
{
    const char *typed = after_spaces(*line);
    uint16_t so_far = 0;
    for (; !ends_word(*typed); typed++) {
        if (*typed < '0' || *typed > '9' || so_far > UINT16_MAX / 10) {
            return false;
        }
        uint16_t tens = (uint16_t)(so_far * 10U);
        uint8_t digit = (uint8_t)(*typed - '0');
        if (digit > UINT16_MAX - tens) {
            return false;
        }
        so_far = tens + digit;
    }
    *line = typed;
    *number = so_far;
    return so_far > 0;
}
