# shellcheck shell=bash disable=SC2154 # options.sh sets the variables
# Writes the options as the firmware takes them: a simon_config, a simon_puzzle, and their CRC.

# place_of WORD WORDS...
place_of() {
    local wanted=$1 place=0
    while shift && [[ $1 != "$wanted" ]]; do ((++place)); done
    echo "$place"
}

# padded COUNT PINS fills the list with SIMON_NO_PIN.
padded() {
    local pins
    read -ra pins <<<"$2 255 255"
    echo "${pins[*]:0:$1}"
}

# Four steps to a byte, the first in the lowest bits, as in src/simon/base/sequence.c.
packed() {
    local packs=() place step
    for ((place = 0; place < 25; place++)); do packs[place]=0; done
    place=0
    for step; do
        packs[place / 4]=$((packs[place / 4] | (step - 1) << place % 4 * 2))
        place=$((place + 1))
    done
    echo "${packs[*]}"
}

# CRC-16/MCRF4XX of the bytes given.
crc_of() {
    local crc=$((0xFFFF)) byte bit
    for byte; do
        crc=$((crc ^ byte))
        for ((bit = 0; bit < 8; bit++)); do crc=$((crc >> 1 ^ (crc & 1) * 0x8408)); done
    done
    echo "$crc"
}

# Each of these prints a field and notes its bytes, so they must come in the struct's order.
byte() { bytes+=("$2") && echo "    .$1 = $2, \\"; }
word() { bytes+=($(($2 % 256)) $(($2 / 256))) && echo "    .$1 = $2, \\"; }
list() {
    local each
    for each in $2; do bytes+=("$each"); done
    echo "    .$1 = {${2// /, }}, \\"
}
flag() { if [[ $2 == "$3" ]]; then byte "$1" 1; else byte "$1" 0; fi; }

# shellcheck disable=SC2086 # a list
print_puzzle() {
    local steps=$sequence$code
    echo "#define OPTION_PUZZLE { \\"
    byte start "$start"
    byte is_code $((${#code} > 0))
    byte steps.length "$(count_of $steps)"
    list steps.steps "$(packed $steps)"
    echo "}"
    echo "#define OPTION_HAS_PUZZLE $((${#steps} > 0 || start > 1))"
    echo "#define OPTION_IS_PROP $((locked || ${#win_pin} + ${#arm_pin} + ${#code} > 0))"
}

print_header() {
    local bytes=() buzzer_pins
    read -ra buzzer_pins <<<"$(padded 2 "$buzzer")"
    echo "// Written by tools/options.sh. Pins have their Arduino numbers, and 255 is none."
    echo "#define OPTION_BATTERY $battery"
    echo "#define OPTION_CLOCK_MHZ $clock_mhz"
    echo "#define OPTION_CONFIG { \\"
    byte defaults.game "$(place_of "$game" "${games[@]}")"
    byte defaults.style "$(place_of "$style" "${styles[@]}")"
    byte defaults.length "$length"
    byte defaults.sound "$(place_of "$sound" "${sounds[@]}")"
    word defaults.seed "$seed"
    byte pins.colours "$colours"
    list pins.leds "$(padded 4 "$leds")"
    list pins.buttons "$(padded 4 "$buttons")"
    byte pins.buzzer "${buzzer_pins[0]}"
    byte pins.buzzer_second "${buzzer_pins[1]}"
    byte pins.win "$(padded 1 "$win_pin")"
    byte pins.arm "$(padded 1 "$arm_pin")"
    byte pin_a0 14
    flag usual_way "$(buttons_level)" gnd
    flag way_fixed "$buttons_to" "$(buttons_level)"
    flag leds_on_low "$leds_on" low
    flag leds_off_driven "$leds_off" driven
    flag locked "$locked" 1
    flag win_active_low "$win_active" low
    word win_ms "$win_ms"
    echo "}"
    print_puzzle
    echo "#define OPTION_CRC $(crc_of "${bytes[@]}")"
}
