// Picking words and numbers out of a line. Each function moves `*line` past what it takes.
#ifndef SIMON_WORDS_H
#define SIMON_WORDS_H

#include <stdbool.h>
#include <stdint.h>

// Words are kept in flash, in lower case. They may be typed in any.
typedef char simon_word[sizeof "beeper-low"];

static inline char simon_lower_case(char letter)
{
    return (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

// True if `word` came next.
bool simon_words_take(const char **line, const char *word);

// True if one of the `count` words came next; `*index` then says which.
bool simon_words_take_one_of(const char **line, const simon_word *words, uint8_t count,
                             uint8_t *index);

// True if a number of 1 to 65535 came next.
bool simon_words_take_number(const char **line, uint16_t *number);

bool simon_words_at_end(const char **line);

#endif
