// The order of the sentences.
#include "voice.h"
#include "answer.h"
#include "sentences.h"

void voice_init(finder_voice *voice, simon_printer *printer, const finder_notes *notes)
{
    *voice = (finder_voice){.printer = printer, .step = STEP_DONE};
    simon_printer_init(printer, &notes->found);
}

void voice_announce(finder_voice *voice, finder_remark remark)
{
    voice_remind(voice, remark, false);
    voice->reminding = false;
}

void voice_remind(finder_voice *voice, finder_remark remark, bool paused)
{
    voice->next = VOICE_REMARK;
    voice->remark = remark;
    voice->reminding = true;
    voice->paused = paused;
}

static voice_part say_next(finder_voice *voice, const finder_notes *notes)
{
    switch (voice->next) {
    case VOICE_REMARK:
        say_remark(voice->printer, notes, voice->remark);
        return voice->reminding ? VOICE_INSTRUCTION : VOICE_HEADING;
    case VOICE_HEADING:
        if (voice->step != notes_step(notes)) {
            voice->step = notes_step(notes);
            say_heading(voice->printer, voice->step);
        }
        return VOICE_PREFACE;
    case VOICE_PREFACE:
        say_preface(voice->printer, notes, voice->named);
        return notes->stage == STAGE_DONE ? VOICE_ANSWER : VOICE_INSTRUCTION;
    case VOICE_ANSWER:
        return answer_say(voice->printer, &notes->found, voice->answer_part++) ? VOICE_ANSWER
                                                                               : VOICE_INSTRUCTION;
    case VOICE_INSTRUCTION:
        if (voice->paused) {
            say_paused(voice->printer);
        } else {
            say_instruction(voice->printer, notes);
        }
        break;
    case VOICE_SILENT:
        break;
    }
    return VOICE_SILENT;
}

void voice_run(finder_voice *voice, const finder_notes *notes, pin_set let_go)
{
    while (!simon_printer_busy(voice->printer)) {
        pin_set unnamed = notes->stage == STAGE_DONE ? 0 : let_go & ~voice->named;
        if (unnamed != 0) {
            uint8_t pin = pin_set_lowest(unnamed);
            voice->named |= pin_set_of(pin);
            say_let_go(voice->printer, pin);
            voice->next = voice->next == VOICE_SILENT ? VOICE_INSTRUCTION : voice->next;
        } else if (voice->next != VOICE_SILENT) {
            voice->next = say_next(voice, notes);
        } else {
            break;
        }
    }
}

bool voice_busy(const finder_voice *voice)
{
    return voice->next != VOICE_SILENT || simon_printer_busy(voice->printer);
}
