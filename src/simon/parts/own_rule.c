// Keeping a round's answer, and judging by it.
#include "simon/parts/own_rule.h"
#include <stddef.h>

static uint8_t due(const simon_round *round)
{
    const simon_own_rule *rule = round->rule.notes;
    if (rule->wanted) {
        return SIMON_MOST_COLOURS; // which no press is
    }
    return round->presses < rule->length ? simon_unpack(rule->presses, round->presses)
                                         : SIMON_ANSWERED;
}

simon_answer_fault simon_own_rule_expect(simon_own_rule *rule, const simon_toy *toy, uint8_t colour)
{
    if (rule->fault != SIMON_ANSWER_SOUND) {
        return rule->fault;
    }
    if (colour >= toy->signaller.colours) {
        rule->fault = SIMON_ANSWER_HAS_NO_SUCH_COLOUR;
    } else if (rule->length == SIMON_LONGEST_ANSWER) {
        rule->fault = SIMON_ANSWER_TOO_LONG;
    } else {
        simon_pack(rule->presses, rule->length++, colour);
    }
    return rule->fault;
}

void simon_own_rule_finish(simon_own_rule *rule, simon_toy *toy)
{
    if (!rule->wanted) {
        return; // the game was abandoned meanwhile
    }
    rule->wanted = false;
    if (rule->fault == SIMON_ANSWER_SOUND) {
        simon_round_begin_answer(&toy->game.round);
    } else {
        simon_set_rest(toy, SIMON_REST_BAD_RULE, true);
        simon_ask(toy, SIMON_DO_IDLE);
    }
}

static void serve(simon_part *part, simon_toy *toy, simon_request *request)
{
    simon_own_rule *rule = (simon_own_rule *)part;
    if (request->action == SIMON_DO_NEXT_ROUND && toy->settings.game == SIMON_OWN_GAME) {
        rule->wanted = true;
        rule->fault = SIMON_ANSWER_SOUND;
        rule->length = 0;
        toy->game.round.rule = (simon_rule){due, rule, false};
    } else if (request->action > SIMON_DO_FORGET_PRESSES) {
        rule->wanted = false;
    }
    if (request->action == SIMON_DO_START || request->action == SIMON_DO_NEW_GAME) {
        simon_set_rest(toy, SIMON_REST_BAD_RULE, false);
    }
}

void simon_own_rule_attach(simon_own_rule *rule, simon_toy *toy)
{
    simon_attach(toy, &rule->part, NULL, serve);
}
