// Reading tunes. The forms are those that public collections have, in tunes of our own.
#include "simon/text/rtttl.h"
#include "support/testing.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// As Hz/ms, with a space after each.
static const char *notes_of(const char *text)
{
    static char notes[400];
    simon_tune tune = {text, false};
    assert_int_equal(simon_rtttl_fault(tune), 0);
    simon_rtttl reader;
    simon_rtttl_open(&reader, tune);
    notes[0] = '\0';
    for (simon_note note; simon_rtttl_next(&reader, &note);) {
        snprintf(notes + strlen(notes), sizeof notes - strlen(notes), "%u/%u ", note.hz, note.ms);
    }
    return notes;
}

TEST(each_note_has_its_pitch_and_length)
{
    assert_string_equal(notes_of("win:d=8,o=5,b=120:e,g,4c6"), "659/250 784/250 1047/500 ");
    assert_string_equal(notes_of(":d=1,o=4,b=240:c,c#,d,d#,e,f,f#,g,g#,a,a#,b,p"),
                        "262/1000 277/1000 294/1000 311/1000 330/1000 349/1000 370/1000 392/1000 "
                        "415/1000 440/1000 466/1000 494/1000 0/1000 ");
    assert_string_equal(notes_of(":b=60:a.,a..,32a,cb1,b#8"),
                        "1760/1500 1760/1750 1760/125 31/1000 8372/1000 ");
    assert_string_equal(notes_of("usual::a"), "1760/952 ");
    assert_string_equal(notes_of(":b=1:1a."), "1760/65535 ");
    assert_string_equal(notes_of(":b=5000:128a"), "1760/1 ");
}

TEST(it_reads_a_tune_as_people_paste_it)
{
    static const char *const alike[] = {
        "x:d=4,o=5,b=100:8a#.6,b",
        "X : D=4 , O=5 , B=100 : 8A#.6 , B\r\n",
        "x:b=100,o=5,d=4,:8a#6.,\n\th,",
        "x:d=4,o=5,b=100bpm,l=15,s=n:8.a_6,,b",
        "Part 2: a=b:d=4,o=5,b=100:8#a.6,b",
        "d=4,o=5,b=100:8a6#.,4b5",
        ":o=5,b=100:8bb.6,b",
    };
    for (size_t i = 0; i < sizeof alike / sizeof *alike; i++) {
        assert_string_equal(notes_of(alike[i]), "1865/450 988/600 ");
    }
    assert_string_equal(notes_of("a name:8a,p0"), "1760/476 0/952 ");
    assert_string_equal(notes_of("8a,p"), "1760/476 0/952 ");
}

// The ^ is not in the tune. It marks the fault.
TEST(a_fault_is_placed_to_the_character)
{
    static const char *const faults[] = {
        "^",
        "x:d=4,o=5,b=100:^",
        "x:d=4,o=5,b=100: ,^",
        "x:d=4,o=5,b=^0:c",
        "x:d=4,o=^9,b=100:c",
        "x:d=^,o=5:c",
        "x:d^4:c",
        "x:^q=4:c",
        "x:b=^99999999999:c",
        "x:d=4:c, ^x,e",
        "x:d=4:c,8^,e",
        "x:d=4:c,^0e",
        "x:d=4:c,^168e",
        "x:d=4:c^9",
        "x:d=4:c^0",
        "x:d=4:c5^d5",
        "x:d=4:c#^#",
        "x:d=4:c..^.",
        "x:d=4:c,^\xC3\xA9",
    };
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++) {
        char text[40];
        int before = (int)strcspn(faults[i], "^");
        snprintf(text, sizeof text, "%.*s%s", before, faults[i], faults[i] + before + 1);
        if (simon_rtttl_fault((simon_tune){text, false}) != before + 1) {
            fail_msg("%s: %d", faults[i], simon_rtttl_fault((simon_tune){text, false}));
        }
    }
}

// Each is on the heap, so that the sanitizer sees a read past its end.
TEST(any_text_is_refused_within_itself_or_plays_to_its_end)
{
    static const char letters[] = "dob=:,,,#._ 0124568abcghpx";
    unsigned short seed[3] = {1};
    int played = 0;
    for (int tried = 0; tried < 100000; tried++) {
        size_t length = (size_t)nrand48(seed) % 12;
        char *text = calloc(length + 1, 1);
        for (size_t at = 0; at < length; at++) {
            text[at] = letters[(size_t)nrand48(seed) % (sizeof letters - 1)];
        }
        uint16_t fault = simon_rtttl_fault((simon_tune){text, false});
        assert_true(fault <= length + 1);
        if (fault == 0) {
            assert_true(*notes_of(text) != '\0');
            played++;
        }
        free(text);
    }
    assert_true(played > 1000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_note_has_its_pitch_and_length),
        cmocka_unit_test(it_reads_a_tune_as_people_paste_it),
        cmocka_unit_test(a_fault_is_placed_to_the_character),
        cmocka_unit_test(any_text_is_refused_within_itself_or_plays_to_its_end),
    };
    return cmocka_run_group_tests_name("rtttl", tests, NULL, NULL);
}
