# shellcheck shell=bash
# Reads one option's value as people type it. Each as_* prints it in one plain form, or refuses it.

fail() {
    printf '%s\n' "$1" >&2
    exit 1
}

refuse() { fail "$name=$typed: $1"; }

# Sets name, value (lower case, single spaces) and typed (the value, fit to show) from NAME=VALUE.
split_option() {
    local most=60
    name=${1%%=*} typed=${1#*=}
    [[ $name != SEQUENCE && $name != CODE ]] || most=400
    ((${#typed} <= most)) || typed="${typed:0:20}..." refuse "the value is over $most characters long"
    typed=$(printf '%s' "$typed" | tr -s '[:space:]' ' ' | tr '[:cntrl:]' '?')
    typed=${typed# } typed=${typed% }
    value=$(printf '%s' "$typed" | tr '[:upper:]' '[:lower:]')
    [[ -n $value ]] || refuse "the value is missing"
}

as_one_of() {
    local choice choices="$*"
    for choice; do
        [[ $value != "$choice" ]] || { echo "$choice" && return; }
    done
    refuse "choose one of ${choices// /, }"
}

as_flag() {
    case $value in
    1 | yes | on | true) echo 1 ;;
    0 | no | off | false) echo 0 ;;
    *) refuse "choose 1 or 0" ;;
    esac
}

# as_number LEAST MOST [HINT]
as_number() {
    if ! [[ $value =~ ^0*([0-9]{1,5})$ ]] || ((10#$value < $1 || 10#$value > $2)); then
        refuse "give a whole number from $1 to $2${3-}"
    fi
    echo $((10#$value))
}

as_pin() {
    local label=$1 usable="use D2 to D13 or A0 to A5"
    if [[ $1 =~ ^([ad]?)0*([0-9]{1,2})$ ]]; then
        label=$(echo "${BASH_REMATCH[1]:-d}" | tr ad AD)$((10#${BASH_REMATCH[2]}))
    fi
    case $label in
    D[2-9] | D1[0-3]) echo "${label#D}" ;;
    A[0-5]) echo $((${label#A} + 14)) ;;
    D[01] | rx | tx) refuse "$label is a serial pin, which uploads and the USB cable need; $usable" ;;
    A[67]) refuse "$label is an analog input only, with no digital side; $usable" ;;
    D1[4-9]) refuse "no pin is marked $label; for the analog pin, write A$((${label#D} - 14))" ;;
    *) refuse "$label is not a pin of the Uno; $usable" ;;
    esac
}

# as_pins FEWEST MOST ADVICE
as_pins() {
    local words word pins=""
    read -ra words <<<"${value//,/ }"
    ((${#words[@]} >= $1 && ${#words[@]} <= $2)) || refuse "give $3"
    for word in "${words[@]}"; do
        pins+=" $(as_pin "$word")" || exit
    done
    echo "${pins# }"
}

as_colour_pins() {
    as_pins 3 4 "four pins (or three, for three colours), with commas and no spaces, such as $name=A0,A1,A2,A3"
}

# Prints the steps with a space between each two, or nothing for none.
as_steps() {
    local digits=${value//[, ]/}
    [[ $value != none ]] || return 0
    ((${#typed} <= 60)) || typed="${typed:0:20}..."
    [[ $digits =~ ^[1-4]+$ ]] || refuse "each step is a button from 1 to 4, as in $name=2,2,4,1,3"
    ((${#digits} <= 100)) || refuse "give at most 100 steps, not ${#digits}"
    sed 's/./& /g; s/ $//' <<<"$digits"
}

count_of() { echo $#; }

# Turns "5 14" into D5,A0, and "" into none.
pin_names() {
    local pin names=""
    for pin in $1; do
        if ((pin < 14)); then names+=,D$pin; else names+=,A$((pin - 14)); fi
    done
    names=${names#,}
    echo "${names:-none}"
}
