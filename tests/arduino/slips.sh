#!/usr/bin/env bash
# Usage: slips.sh FOLDER
# What must not compile or link with the IDE's own flags, each beside its nearest twin that must.
# FOLDER is where compile.sh has built a sketch for the Uno.
set -uo pipefail
# shellcheck source=tests/options/check.sh
source tests/options/check.sh
core=/usr/share/arduino/hardware/arduino/avr
flags=(-w -std=gnu++11 -fpermissive -fno-exceptions -fno-threadsafe-statics -mmcu=atmega328p
    -DF_CPU=16000000L -DARDUINO_ARCH_AVR -Isrc "-I$core/cores/arduino" "-I$core/variants/standard")
flock "$1" cp "$1/objects/libraries/SimonSays/SimonSays.a" "$1/objects/core/core.a" "$scratch"

head='#define C 262
#include <SimonSays.h>
using S = SimonSays;
void show(byte); byte read(); void play(unsigned); void tell(int); int count(); void say(char *);
bool load(byte *); bool save(const byte *); void twice(int); void twice(unsigned);
void twice(byte); extern S simon; byte steps[] = {1, 2}; enum { ROUNDS = 8 };'

# Each line is a slip, and after the | what was meant.
slips=$(
    cat <<'END'
S game(5) | S game(S::WiringD5)
S game(S::Solo) | S game(S::WiringSik)
S game(S::WiringD5, LOW) | S game(S::WiringD5, S::ButtonsToGround)
S game(S::ButtonsToGround, S::WiringD5) | S game(S::WiringD5, S::ButtonsTo5V)
S game({2, 3, 4}, {5, 6, 7}, S::ButtonsEitherWay) | S game({2, 3, 4}, {5, 6, 7}, S::NoBuzzer)
S game({2, 3, 4}, {5, 6, 7}, 8, 9) | S game({2, 3, 4}, {5, 6, 7}, {8, 9})
S game({2, 3, 4}, {5, 6, 7}, false) | S game({2, 3, 4}, {5, 6, 7}, byte(8))
S game({2, 3, "4"}, {5, 6, 7}, 8) | S game({2, 3, A0}, {5, 6, 7}, char(8))
S game({2, 3, 4}, {5, 6, 7}, show) | S game({2, 3, 4}, {5, 6, 7}, play)
S game(2, 5, 8) | S game(show, read, 8)
S game(read, show, 8) | S game(show, read, play)
S game(play, read, show) | S game([](byte) {}, read, [](unsigned) {})
S game(show, read(), 8) | S game(show, {5, 6, 7}, 8)
S game(show, read, 8, S::ButtonsToGround) | S game(show, read, 8, 3)
S game({2, 3, 4}, {5, 6}, 8) | S game({2, 3}, {5, 6}, 8)
S game(steps, {5, 6, 7}, 8) | const int two[] = {5, 6}; S game(steps, two, 8)
S game({5, 6}, S::NoBuzzer, 8) | S game(S::NoLeds, {5, 6}, 8)
simon.setRule(tell) | simon.setRule([] {})
simon.expect('1') | simon.expect(simon.step(1))
simon.playTune(440) | simon.playTune(F("a")); simon.setWinTune("a"); simon.setWinTune(nullptr)
simon.playTune(steps) | char typed[] = "a"; simon.playTune(typed)
simon.flashLights("1") | simon.flashLights({1, 2}); simon.holdLights(S::AllColours)
simon.holdLights(S::Solo) | simon.holdLights(0)
simon.addCommand("go", tell) | simon.addCommand("go", [](const char *) {})
simon.setTones(440) | simon.setTones(440, 880)
simon.setLeds(S::LedsOffDriven) | simon.setLeds(S::LedsOnLow, S::LedsOffDriven)
simon.setLeds(HIGH, LOW) | simon.setLeds(LOW)
simon.setStorage(save, load) | simon.setStorage(load, save)
simon.begin(9600) | simon.begin(Serial)
simon.setAutoRestart("false") | simon.setAutoRestart(false)
simon.setAutoRestart(S::SoundOff) | simon.setAutoRestart(0)
simon.onWin(count()) | simon.onWin(count)
simon.onGameOver(5) | simon.onGameOver(NULL)
simon.onWin("twice") | simon.onWin(twice); S game(twice, read, twice)
simon.setAutoRestart(0.5) | simon.setAutoRestart(bitRead(millis(), 9))
simon.setLength(HIGH) | [](bool on) { if (on) return HIGH; return LOW; }(true)
simon.onPress(say) | simon.onPress(tell)
simon.setGame(1) | simon.setGame(S::Game(1))
simon.setGame(S::Classic) | simon.setStyle(S::Classic)
simon.setStyle("classic") | simon.setGame(S::Solo)
simon.setSound(false) | simon.setSound(S::SoundOff)
simon.setLength('8') | simon.setLength(ROUNDS)
simon.setLength("8") | simon.setLength(8UL)
simon.setLength(S::Reverse) | simon.setLength(sizeof steps)
simon.setSeed(true) | simon.setSeed(analogRead(A0))
simon.setStart(2.5) | simon.setStart(2)
simon.setCode(11342) | simon.setCode("11342")
simon.setCode(steps) | simon.setCode(String(11342).c_str())
simon.setSequence('1') | char typed[] = "1"; simon.setSequence(typed)
simon.setWinPin(S::WinActiveLow) | simon.setWinPin(A5, S::WinActiveLow)
simon.setWinPin(A5, 0.5) | simon.setWinPin(A5, 500)
simon.setWinPin(A5, true) | simon.setWinPin(A5, HIGH)
simon.setWinPin(A5, S::WinActiveLow, 5000) | simon.setWinPin(A5, 5000, S::WinActiveLow)
simon.setWinPin(A5, LOW, 5000) | simon.setWinPin(A5, 5000, LOW)
simon.setWinPin(A5, HIGH, 0) | simon.setWinPin(A5, 0, HIGH)
simon.setWinPin(A5, 5000, S::LedsOnLow) | simon.setWinPin(A5, 5000, HIGH)
simon.setArmPin("A4") | simon.setArmPin(A4)
simon.setTones("c", 2, 3, 4) | simon.setTones(261.63, 330, 392, 523)
simon.setFailureTone(S::Beeper) | simon.setFailureTone(110)
simon.setPace(500, 100, S::Classic) | simon.setPace(600 * 0.9, 100, 3)
simon.setPause("700") | simon.setPause(700)
simon.setTimeLimit(0.5) | simon.setTimeLimit(500)
END
)

# as_functions FIELD: that side of each line. A file of its own for each would take a minute.
as_functions() {
    echo "$head"
    awk -F ' [|] ' -v field="$1" '{ printf "#line %d \"case\"\nvoid f%d() { %s; }\n", NR, NR, $field }' <<<"$slips"
}

run avr-g++ "${flags[@]}" -S -o /dev/null -x c++ - < <(as_functions 2)
check succeeds
# The compiler complains of one wrong type only once in a file, so any line that it passes is tried alone.
run avr-g++ "${flags[@]}" -S -o /dev/null -x c++ - < <(as_functions 1)
all_errors=$output line=0
while IFS='|' read -r slip _; do
    line=$((line + 1))
    grep -q "^case:$line:[0-9]*: *\(error\|required from here\)" <<<"$all_errors" && continue
    run avr-g++ "${flags[@]}" -S -o /dev/null -x c++ - <<<"$head void f() { $slip; }"
    ran=$slip
    check fails error
done <<<"$slips"
check grep -qF "SimonSays: give this text in double quotes" <<<"$all_errors"

# tells MESSAGE ARGUMENTS: that is the one error for a constructor with them.
tells() {
    run avr-g++ "${flags[@]}" -S -o /dev/null -x c++ - <<<"$head S game$2;"
    check fails "SimonSays: $1"
    check test "$(grep -c error: <<<"$output")" = 1
}
tells "give 2 to 8 pins for the LEDs, and as many for the buttons" "(steps, {6, 7, 8}, 9)"
tells "give 2 to 8 pins" "({5, 6}, {9}, 4)"
tells "put the LEDs' pins in { }" "(5, 6, 7, 8, 9, 10, 11, 12, 4)"
tells "the buzzer is missing" "({2, 3, 4, 5}, {6, 7, 8, 9})"
tells "give a wiring, or pins" "({2, 3, 4, 5})"

# links BUZZER VECTOR [CALL]: a sketch beside a library that has that handler.
links() {
    run avr-g++ "${flags[@]}" -Os -flto -Wl,--gc-sections -o "$scratch/linked.elf" -x c++ - -x none \
        "$scratch/SimonSays.a" "$scratch/core.a" <<<"#include <SimonSays.h>
        SimonSays simon({5, 6, 7, 8}, {9, 10, 11, 12}, $1);
        ISR($2_vect) {}
        void setup() { ${3-}; simon.begin(); }
        void loop() { simon.update(); }"
}

# clashes NUMBER: the manual has the cure under the linker's own words.
clashes() { fails "multiple definition of \`__vector_$1'" && grep -qF "\`__vector_$1'" docs/library.md; }

links 4 TIMER2_COMPA # as NewPing and Tone have it
check clashes 7
links 4 TIMER2_COMPB # IRremote
check clashes 8
links 4 TIMER2_OVF # MsTimer2
check clashes 9
links 4 TIMER0_COMPB "simon.setWinPin(A5)"
check clashes 15
links 4 "TIMER1_COMPA_vect) {} ISR(TIMER0_COMPB" 'simon.setCode("12"); tone(2, 440)'
check succeeds
links SimonSays::NoBuzzer "TIMER2_COMPA_vect) {} ISR(TIMER2_COMPB_vect) {} ISR(TIMER2_OVF_vect) {} ISR(BADISR"
check succeeds

# symbols_of CALLS: what a toy with a prop links, when its setup() makes those calls.
symbols_of() {
    avr-g++ "${flags[@]}" -Os -flto -Wl,--gc-sections -o "$scratch/linked.elf" -x c++ - -x none \
        "$scratch/SimonSays.a" "$scratch/core.a" <<<"#include <SimonSays.h>
        SimonToy simon(SimonToy::WiringD5); SimonProp prop(simon);
        void setup() { $1 } void loop() { simon.update(); }" && avr-nm -C "$scratch/linked.elf"
}
lacks_other_parts() { succeeds SimonProp && ! grep -q ' pages\|SimonRecords\|SimonMenu\|malloc' <<<"$output"; }
run symbols_of 'prop.lock(); prop.setCode("12"); simon.begin();'
check lacks_other_parts
run symbols_of 'simon.begin(); prop.setCode("12"); prop.lock();'
check lacks_other_parts

# The builder puts every object into one archive by its file's name alone.
run bash -c "find src -name '*.c' -o -name '*.cpp' | sed 's,.*/,,' | sort | uniq -d"
check test -z "$output"

finish "arduino slips"
