#!/usr/bin/env bash
# Usage: find-virtual.sh PLAYER FINDER.hex FAULT [NAME=VALUE]...
# Runs the finder on the virtual Uno, wired by the options or with none at random, and afterwards
# tells how it was wired.
set -euo pipefail
player=${1:?} image=${2:?} fault=$3
shift 3
tools=$(dirname "$0")

if [[ ! -t 0 || ! -t 1 ]]; then
    echo "make play-finder needs a terminal, since you answer the finder with the keys 1 to 4." >&2
    exit 1
fi

if (($# == 0)); then
    mapfile -t pins < <(shuf -e {2..12} A{0..5})
    set -- "LEDS=${pins[0]},${pins[1]},${pins[2]},${pins[3]}" \
        "BUTTONS=${pins[4]},${pins[5]},${pins[6]},${pins[7]}" "BUZZER=${pins[8]}" \
        "BUTTONS_TO=$(shuf -n 1 -e gnd 5v)" "LEDS_ON=$(shuf -n 1 -e high low)"
fi

flags=$("$tools/options.sh" player "$@")
# shellcheck disable=SC2086 # a list of flags
"$player" $flags --fault "$fault" "$image"
echo "The breadboard was wired like this: $*"
