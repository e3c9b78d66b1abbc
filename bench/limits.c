// limits IMAGE:WIRING FLASH RAM: fails if the image needs more bytes of either.
#include <err.h>
#include <stdio.h>
#include <stdlib.h>

#include "bench.h"

static bool within(const char *image, const char *what, unsigned used, const char *limit)
{
    bool fits = used <= strtoul(limit, NULL, 10);
    printf("%s: %u bytes of %s, %s the limit of %s\n", image, used, what, fits ? "within" : "OVER",
           limit);
    return fits;
}

int main(int argc, char **argv)
{
    struct subject subject = {0};
    if (argc != 4) {
        errx(EXIT_FAILURE, "usage: limits IMAGE:WIRING FLASH RAM");
    }
    subject_parse(&subject, argv[1]);
    bool is_room = subject_has_master(&subject);
    if (is_room) {
        subject.sleeps = subject.has_commands = true;
    } else if (!subject_survey(&subject) || (subject.has_commands && !subject.has_menu)) {
        errx(EXIT_FAILURE, "%s cannot do the whole workout. %s", subject.image, subject.problem);
    }
    enum workout of_game = subject.sleeps ? WORKOUT_WHOLE : WORKOUT_BRIEF;
    struct uno_stats stats = memory_measure(&subject, is_room ? WORKOUT_ROOM : of_game);
    if (subject.problem[0]) {
        errx(EXIT_FAILURE, "%s: %s", subject.image, subject.problem);
    }
    bool fits = within(subject.image, "flash", stats.flash_bytes, argv[2]);
    fits &= within(subject.image, "RAM", stats.static_ram + stats.deepest_stack, argv[3]);
    return !fits;
}
