// Finding a code's stages, and reading steps from text.
#include "simon/base/puzzle.h"

simon_stage simon_puzzle_stage(const simon_puzzle *puzzle, uint8_t number)
{
    simon_stage stage = {0, 0};
    for (uint8_t index = 0; index < puzzle->steps.length; index++) {
        if (number == 0) {
            stage.length++;
        } else {
            stage.first++;
        }
        if (simon_sequence_step(&puzzle->steps, index) >= SIMON_ENDS_STAGE && number-- == 0) {
            break;
        }
    }
    return stage;
}

uint8_t simon_steps_read(simon_sequence *steps, const char *text, uint8_t colours)
{
    uint8_t stages = 1;
    bool is_empty = true; // the latest stage
    uint8_t latest = 0;
    for (; *text != '\0'; text++) {
        uint8_t colour = (uint8_t)(*text - '1');
        if (colour < colours && steps->length < SIMON_MAX_LENGTH) {
            simon_sequence_append(steps, colour);
            latest = colour;
            is_empty = false;
        } else if (*text == '/' && !is_empty && stages++ < SIMON_MOST_STAGES) {
            simon_pack(steps->steps, (uint8_t)(steps->length - 1), latest | SIMON_ENDS_STAGE);
            is_empty = true;
        } else if (*text != ',' && *text != ' ' && (*text < '\t' || *text > '\r')) {
            return 0;
        }
    }
    return is_empty && stages > 1 ? 0 : stages;
}
