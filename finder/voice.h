// Keeps what has yet to be said, and hands it to the printer a part at a time. Each part is spelt
// from the notes as they are by then, so they must not change while the voice is busy.
#ifndef FINDER_VOICE_H
#define FINDER_VOICE_H

#include "notes.h"
#include "simon/text/printer.h"

// In the order in which they are said.
typedef enum {
    VOICE_SILENT,
    VOICE_REMARK,
    VOICE_HEADING,
    VOICE_PREFACE,
    VOICE_ANSWER,
    VOICE_INSTRUCTION,
} voice_part;

typedef struct {
    simon_printer *printer;
    voice_part next;
    finder_remark remark;
    bool reminding; // so there is no heading and no preface
    bool paused;
    uint8_t answer_part;
    finder_step_name step; // of the last heading
    pin_set named;         // of those that were let go
} finder_voice;

void voice_init(finder_voice *voice, simon_printer *printer, const finder_notes *notes);

// For a stage that has just begun, and for one that is still waiting.
void voice_announce(finder_voice *voice, finder_remark remark);
void voice_remind(finder_voice *voice, finder_remark remark, bool paused);

// Also names each pin that has been let go, once.
void voice_run(finder_voice *voice, const finder_notes *notes, pin_set let_go);

bool voice_busy(const finder_voice *voice);

#endif
