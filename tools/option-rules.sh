# shellcheck shell=bash disable=SC2154,SC2034 # the variables are named by the table
# Refuses options that do not go together: by the pins' rules, and by those in src/simon_options.h.

# claim_pins OPTION PART...: names a part for each of the option's pins.
claim_pins() {
    local option=$1 pins=${!1} pin number part source=$1 advice=""
    [[ $given == *" $option "* ]] || source="$option of the $WIRING wiring"
    [[ $source != "BUZZER of"* ]] || advice=". Name the buzzer's pin, or give BUZZER=none"
    [[ $pins != none ]] || return 0
    for pin in ${pins//,/ }; do
        shift
        number_pins "$pin"
        part="$1 ($source)" number=${numbers[0]}
        [[ -z ${owner[number]-} ]] || fail "$pin is used twice: for ${owner[number]} and for $part$advice"
        [[ $pin != D13 || $option == LEDS || $option == BUZZER ]] ||
            fail "D13 cannot be $part: the bootloader drives it at every reset, so only an LED or the buzzer may use it"
        owner[number]=$part
    done
}

check_pins() {
    local owner=()
    ((number_LEDS == number_BUTTONS || number_LEDS == 0)) ||
        fail "LEDS has $number_LEDS pins and BUTTONS has $number_BUTTONS: give a pin for each colour in both"
    claim_pins LEDS "LED "{1..8}
    claim_pins BUTTONS "button "{1..8}
    claim_pins WIN_PIN "the win pin"
    claim_pins ARM_PIN "the arming pin"
    claim_pins BUZZER "the buzzer" "the buzzer's other leg"
}

# Sets number_NAME for each name that a rule may use. They hold digits alone, so no typed text is evaluated.
set_numbers() {
    local row value word number games
    for row in "${rows[@]}"; do
        read_row "$row"
        value=${!name} number=0
        case $kind in
        *_LIST*) for word in ${value//[,\/]/ }; do [[ $word == none ]] || ((++number)); done ;;
        ONE_OF) for word in $range; do if [[ $word == "$value" ]]; then break; else ((++number)); fi; done ;;
        *) [[ $value == "$word_for_0" ]] || number=$value ;;
        esac
        printf -v "number_$name" %d "$number"
        if [[ $given == *" $name "* ]]; then number=1; else number=0; fi
        printf -v "number_${name}_GIVEN" %d "$number"
    done
    look_up GAME
    games=$(tr 'a-z-' 'A-Z_' <<<"$range") number=0
    for word in $games; do printf -v "number_$word" %d $((number++)); done
    number_STEPS=$((number_SEQUENCE + number_CODE)) number_HIGHEST_STEP=0
    for number in {1..8}; do [[ $SEQUENCE$CODE != *$number* ]] || number_HIGHEST_STEP=$number; done
}

# Prints them with `game != solo` written as `number_GAME != number_SOLO`.
rules() {
    rows_of 'TYPING_RULE|RULE' | awk -F '"' -v 'OFS="' '{ $1 = toupper($1); gsub(/[A-Z][A-Z0-9_]*/, "number_&", $1) } 1'
}

# Steps go by their name alone, since they may be long.
blame() {
    for name in ${1//|/ }; do [[ " $changed" != *" $name="* ]] || break; done
    look_up "$name"
    if [[ $kind == ST*_LIST ]]; then echo "$name"; else echo "$name=${!name}"; fi
}

check_rules() {
    local refused whom why blank='[{]([A-Z_|]+)[}]'
    while IFS='"' read -r refused whom _ why _; do
        ((${refused%,*})) || continue
        while [[ $whom =~ $blank ]]; do whom=${whom/"${BASH_REMATCH[0]}"/$(blame "${BASH_REMATCH[1]}")}; done
        [[ $whom != *contradicts* ]] || why+=". Leave one of them out"
        fail "$whom: $why"
    done <<<"$(rules)"
}
