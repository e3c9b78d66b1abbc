#!/usr/bin/env bash
# Usage: guess.sh word|name "OPTION NAMES" "WHAT WAS TYPED"
# Prints what was probably meant by stray words after `make`, or by an unknown option's name.
set -euo pipefail
export LC_ALL=C
kind=$1 names=$2
read -r typed next _ <<<"$3"

letters() { printf '%s' "$1" | tr '[:lower:]' '[:upper:]' | tr -cd '[:upper:]'; }

# name_like TEXT LENGTH: the first option whose name has the same first LENGTH letters.
name_like() {
    local name theirs ours
    ours=$(letters "$1")
    for name in $names; do
        theirs=$(letters "$name")
        [[ ${theirs:0:$2} != "${ours:0:$2}" ]] || { echo "$name" && return; }
    done
    return 1
}

# The option that takes this word as its value. An image's name stands for its wiring.
option_taking() {
    local name value=${1##*simon-}
    for name in WIRING GAME STYLE SOUND BUTTONS_TO LEDS_OFF; do
        if "$(dirname "$0")/options.sh" summary "$name=${value%.hex}" >/dev/null 2>&1; then
            echo "$name=${value%.hex}" && return
        fi
    done
    return 1
}

option_meant() {
    local name
    if name=$(name_like "${typed%%:*}" 99); then
        [[ $typed != *:* ]] || next=${typed#*:}
        [[ $name != LOCKED && $name != BATTERY || $next == [01] ]] || next=1
        echo "$name=${next:-VALUE}"
    elif [[ $typed == /dev/* || $typed == tty* || $typed == cu.* ]]; then
        echo "PORT=$typed"
    else
        option_taking "$typed" || { [[ $typed == [/~]* ]] && echo "PREFIX=$typed"; }
    fi
}

if [[ $kind == name ]]; then
    if meant=$(name_like "$typed" 99 || name_like "${typed/_/S_}" 99 || name_like "$typed" 3); then echo "Did you mean $meant?"; fi
elif meant=$(option_meant); then
    echo "Did you mean $meant? Nothing was done"
else
    echo "Write an option as NAME=VALUE, and a list with commas and no spaces, or in quotes." \
        "\`make help\` lists the targets"
fi
