# shellcheck shell=bash disable=SC2154 # option-table.sh sets the row's variables
# Reads one option's value as people type it. Each as_* prints it in one plain form, or refuses it.

fail() {
    printf '%s\n' "$1" >&2
    exit 1
}

refuse() { fail "$name=$typed: $1"; }

# From NAME=VALUE, sets the variable NAME to the plain form.
set_option() {
    local name=${1%%=*} typed=${1#*=} longest=60 value words
    look_up "$name" || typed=${typed:0:20} refuse "there is no such option"
    [[ $kind != ST*_LIST ]] || longest=400
    ((${#typed} <= longest)) || typed="${typed:0:20}..." refuse "the value is over $longest characters long"
    read -rd '' -a words <<<"${typed//[[:space:]]/ }" || true
    typed=${words[*]-} typed=${typed//[[:cntrl:]]/?}
    value=$(tr '[:upper:]' '[:lower:]' <<<"$typed")
    [[ -n $value ]] || refuse "the value is missing"
    case $kind in
    ONE_OF) value=$(as_one_of) ;;
    FLAG) value=$(as_flag) ;;
    NUMBER*) value=$(as_number) ;;
    PIN_LIST*) value=$(as_pins) ;;
    STEP_LIST) value=$(as_steps) ;;
    STAGE_LIST) value=$(as_stages) ;;
    esac
    printf -v "$name" %s "$value"
}

as_one_of() {
    local word
    for word in $range; do
        [[ ${value// /} != "$word" ]] || { echo "$word" && return; }
    done
    refuse "choose one of ${range// /, }"
}

as_flag() {
    case $value in
    1 | yes | on | true) echo 1 ;;
    0 | no | off | false) echo 0 ;;
    *) refuse "choose 1 or 0" ;;
    esac
}

as_number() {
    [[ $value != "$word_for_0" ]] || { echo "$value" && return; }
    if ! [[ $value =~ ^0*([0-9]{1,5})$ ]] || ((10#$value < least || 10#$value > most)); then
        refuse "give a whole number from $least to $most${word_for_0:+, or $word_for_0}"
    fi
    echo $((10#$value))
}

as_pin() {
    local label=$1 usable="use D2 to D13 or A0 to A5"
    if [[ $1 =~ ^([ad]?)0*([0-9]{1,2})$ ]]; then
        label=${BASH_REMATCH[1]:-d}$((10#${BASH_REMATCH[2]}))
        label=${label/a/A} label=${label/d/D}
    fi
    case $label in
    D[2-9] | D1[0-3] | A[0-5]) echo "$label" ;;
    D[01] | rx | tx) refuse "$label is a serial pin, which uploads and the USB cable need; $usable" ;;
    A[67]) refuse "$label is an analog input only, with no digital side; $usable" ;;
    D1[4-9]) refuse "no pin is marked $label; for the analog pin, write A$((${label#D} - 14))" ;;
    *) refuse "$label is not a pin of the Uno; $usable" ;;
    esac
}

as_pins() {
    local words word pins="" advice=([1]="one pin, or none" [2]="one pin, two as in $name=4,7, or none"
        [8]="a pin for each of 2 to 8 colours, with commas and no spaces, such as $name=A0,A1,A2,A3")
    [[ $value == none && ($least == 0 || $word_for_0 == none) ]] && { echo none && return; }
    [[ $name != BUZZER || ! $value =~ ^(no|off|0)$ ]] || refuse "for no buzzer, give BUZZER=none"
    read -ra words <<<"${value//,/ }"
    ((${#words[@]} > 0 && ${#words[@]} >= least && ${#words[@]} <= most)) || refuse "give ${advice[most]}"
    for word in "${words[@]}"; do
        pins+=,$(as_pin "$word") || exit
    done
    echo "${pins#,}"
}

as_steps() {
    local digits=${value//[, ]/}
    [[ $value != none ]] || { echo none && return; }
    ((${#typed} <= 60)) || typed="${typed:0:20}..."
    [[ $digits =~ ^[1-8]+$ ]] || refuse "each step is a button from 1 to 8, as in $name=2,2,4,1,3"
    ((${#digits} <= most)) || refuse "give at most $most steps, not ${#digits}"
    sed 's/./&,/g; s/,$//' <<<"$digits"
}

# Its row has the most stages where another has a word for 0.
as_stages() {
    local whole=${value//[, ]/} stages each all=""
    [[ $whole == */* ]] || { as_steps && return; }
    ((${#typed} <= 60)) || typed="${typed:0:20}..."
    [[ /$whole/ != *//* ]] || refuse "each stage needs a step, as in $name=113/2413"
    value=${whole//\//} as_steps >/dev/null
    IFS=/ read -ra stages <<<"$whole"
    ((${#stages[@]} <= word_for_0)) || refuse "give at most $word_for_0 stages, not ${#stages[@]}"
    for each in "${stages[@]}"; do all+=/$(value=$each as_steps); done
    echo "${all#/}"
}

# Sets `numbers` to 5 and 14 for D5,A0, and then 255 for no pin. A $(...) for each would slow every make.
number_pins() {
    local pin
    numbers=()
    for pin in ${1//[D,]/ }; do [[ $pin == none ]] || numbers+=($((${pin/A/14+}))); done
    numbers+=(255 255 255 255 255 255 255 255)
}
