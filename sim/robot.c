// The robot. It reads the trace of the LEDs, so it can look back at what it was shown.
#include "robot.h"

#include <assert.h>
#include <stdio.h>

#define PATIENCE UNO_S(10)
#define DARK_BEFORE_SHOWING UNO_MS(450)
#define LONGEST_OPENING UNO_MS(1000)
#define ECHO_DELAY UNO_MS(100) // some sketches light a press only once it is let go

struct robot robot_new(struct uno *uno, enum robot_game game)
{
    struct robot robot = {.game = game,
                          .start = 1,
                          .shortest_opening = UNO_MS(215),
                          .period = UNO_MS(500),
                          .hold = UNO_MS(120),
                          .reaction = UNO_MS(300),
                          .uno = uno};
    robot_new_game(&robot);
    return robot;
}

void robot_new_game(struct robot *robot)
{
    robot->length = robot->rounds = 0;
    robot->watched = false;
    robot->watch_from = uno_now(robot->uno);
    robot->turn_from = 0;
}

struct wait {
    size_t index;
    bool to_end;
};

static bool light_seen(struct uno *uno, void *context)
{
    const struct wait *wait = context;
    const struct uno_event *light = uno_event(uno, UNO_LIGHTS, wait->index);
    return !uno_powered(uno) || (light && (!wait->to_end || light->end != UNO_NEVER));
}

// Runs until a light has begun, or ended.
static const struct uno_event *await_light(struct robot *robot, struct wait wait, uno_time limit)
{
    bool seen = limit > 0 && uno_run_until(robot->uno, light_seen, &wait, limit);
    if (seen && uno_powered(robot->uno)) {
        return uno_event(robot->uno, UNO_LIGHTS, wait.index);
    }
    snprintf(robot->problem, sizeof robot->problem, "%s in round %d",
             seen ? "the power went" : "the showing did not come", robot->rounds + 1);
    return NULL;
}

// Whether a light is the only one lit, and all were dark for a while before it.
static bool follows_pause(const struct uno *uno, size_t index)
{
    const struct uno_event *light = uno_event(uno, UNO_LIGHTS, index);
    for (size_t back = 1; back <= MOST_COLOURS; back++) {
        const struct uno_event *earlier = uno_event(uno, UNO_LIGHTS, index - back);
        if (earlier && earlier->end > light->start - DARK_BEFORE_SHOWING) {
            return false;
        }
    }
    const struct uno_event *next = uno_event(uno, UNO_LIGHTS, index + 1);
    return !next || next->start >= light->end;
}

static bool watch_first_round(struct robot *robot, size_t first)
{
    for (size_t i = first; robot->length < robot->start; i++) {
        const struct uno_event *light = await_light(robot, (struct wait){i, true}, PATIENCE);
        if (!light) {
            return false;
        }
        robot->sequence[robot->length++] = light->colour;
        robot->turn_from = light->end;
    }
    return true;
}

static bool watch_opening(struct robot *robot)
{
    uno_time deadline = uno_now(robot->uno) + PATIENCE;
    for (size_t i = uno_first_since(robot->uno, UNO_LIGHTS, robot->watch_from);; i++) {
        const struct uno_event *light =
            await_light(robot, (struct wait){i, true}, deadline - uno_now(robot->uno));
        if (!light) {
            return false;
        }
        uno_time lit = light->end - light->start;
        if (lit >= robot->shortest_opening && lit <= LONGEST_OPENING &&
            follows_pause(robot->uno, i)) {
            return watch_first_round(robot, i);
        }
    }
}

static bool watch_longer(struct robot *robot)
{
    size_t first = uno_first_since(robot->uno, UNO_LIGHTS, robot->watch_from);
    const struct uno_event *light = NULL;
    assert(robot->length < ROBOT_MAX_LENGTH);
    for (int step = 0; step <= robot->length; step++) {
        bool is_new = step == robot->length;
        size_t index = first + (size_t)step;
        light = await_light(robot, (struct wait){index, !(is_new && robot->eager)}, PATIENCE);
        if (!light) {
            return false;
        }
        if (step == 0 && !follows_pause(robot->uno, index)) {
            snprintf(robot->problem, sizeof robot->problem,
                     "a signal came in place of the showing of round %d", robot->rounds + 1);
            return false;
        }
        if (!is_new && light->colour != robot->sequence[step]) {
            snprintf(robot->problem, sizeof robot->problem, "step %d of round %d was %d, not %d",
                     step + 1, robot->rounds + 1, light->colour, robot->sequence[step]);
            return false;
        }
        if (is_new) {
            robot->sequence[step] = light->colour;
            robot->turn_from = robot->eager ? light->start : light->end;
        }
    }
    robot->length++;
    return true;
}

bool robot_watch(struct robot *robot)
{
    if (!robot->watched) {
        uno_run_to(robot->uno, robot->watch_from);
        robot->watched = robot->length ? watch_longer(robot) : watch_opening(robot);
    }
    return robot->watched;
}

int robot_due(const struct robot *robot, int step)
{
    assert(step >= 0 && step < robot->length);
    return robot->sequence[robot->game == ROBOT_REVERSE ? robot->length - 1 - step : step];
}

static uno_time later(uno_time a, uno_time b)
{
    return a > b ? a : b;
}

static void press_all(struct robot *robot, const int *buttons, int count)
{
    uno_time time = later(uno_now(robot->uno), robot->last_press + robot->period);
    time = later(time, robot->turn_from + robot->reaction);
    if (robot->hold >= robot->period) {
        time = later(time, robot->last_press + robot->hold + robot->period / 2);
    }
    for (int i = 0; i < count; i++, time += robot->period) {
        uno_time hold = robot->hold;
        for (int next = i + 1; next < count && (next - i) * robot->period <= hold; next++) {
            if (buttons[next] == buttons[i]) {
                hold = (next - i) * robot->period - robot->period / 2;
            }
        }
        uno_press_at(robot->uno, time, buttons[i], hold);
        robot->last_press = time;
    }
    uno_run_to(robot->uno, robot->last_press + robot->hold);
    robot->watch_from = uno_now(robot->uno) + ECHO_DELAY;
}

void robot_press(struct robot *robot, int button)
{
    press_all(robot, &button, 1);
}

void robot_answer(struct robot *robot)
{
    int buttons[ROBOT_MAX_LENGTH];
    if (robot->game == ROBOT_ADD) {
        assert(robot->length < ROBOT_MAX_LENGTH);
        // Any steps will do; these take in every colour, and now and then one twice running.
        int own = robot->length * (robot->length + 1) / 2 % MOST_COLOURS;
        robot->sequence[robot->length] = own % uno_colours(robot->uno) + 1;
        robot->length++;
    }
    for (int step = 0; step < robot->length; step++) {
        buttons[step] = robot_due(robot, step);
    }
    press_all(robot, buttons, robot->length);
    robot->rounds++;
    robot->watched = robot->game == ROBOT_ADD;
}

static int wrong_button(const struct robot *robot)
{
    int button = robot_due(robot, 0);
    do {
        button = button % uno_colours(robot->uno) + 1;
    } while (robot->out >> (button - 1) & 1 && button != robot_due(robot, 0));
    return button;
}

bool robot_play(struct robot *robot, int rounds, enum robot_ending ending)
{
    for (int round = 0; round < rounds; round++) {
        if (!robot_watch(robot)) {
            return false;
        }
        robot_answer(robot);
    }
    if (ending != ROBOT_STOPS && !robot_watch(robot)) {
        return false;
    }
    if (ending == ROBOT_ERRS) {
        robot_press(robot, wrong_button(robot));
    }
    return true;
}

int robot_menu_buttons(const struct uno *uno)
{
    return uno_colours(uno) < USUAL_COLOURS ? uno_colours(uno) : USUAL_COLOURS;
}
