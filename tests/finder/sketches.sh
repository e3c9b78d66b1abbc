#!/usr/bin/env bash
# Usage: sketches.sh LINES
# Compiles the lines that the finder printed for sketches against the library, for an Uno.
set -euo pipefail
core=/usr/share/arduino/hardware/arduino/avr

# Each constructor begins a sketch of its own, and the calls after it are that one's setup().
awk 'BEGIN { print "#include <SimonSays.h>" }
    $1 == "SimonSays" { print (NR > 1 ? "}}" : "") " namespace sketch" NR " {" $0 " void setup() {"; next }
    { print }
    END { print "}}" }' "$1" |
    avr-g++ -mmcu=atmega328p -DF_CPU=16000000UL -std=gnu++11 -Os -Wall -Werror -fsyntax-only -Isrc \
        -I$core/cores/arduino -I$core/variants/standard -x c++ -
echo "finder: $(grep -c 'SimonSays simon' "$1") sketches compile"
