#!/usr/bin/env bash
# Usage: command.sh BUILD
# Tests `make find` with the real avrdude, against Optiboot on virtual Unos.
set -u
# shellcheck source=tests/flash/boards.sh
source tests/flash/boards.sh
build=$1

make_find() { user_make BUILD="$build" find "$@"; }

# Has the next uploads take no time, and leave the board as it is.
skip_uploads() { stand_in avrdude true; }

test_it_finds_the_pins_and_flashes_a_game_that_plays() {
    local circuit="LEDS=7,A0,5 BUTTONS=2,3,4 BUZZER=8 BUTTONS_TO=gnd LEDS_ON=low SOUND=beeper"
    plug_in ttyACM0 115200 "$circuit" builder
    run make_find <<<$'\nperhaps\n Yes\r'
    check succeeds "Unplug any relay" "The finder is starting" "> Press button 1" "  make flash $circuit" \
        "LEDs 1 to 3:    D7,A0,D5" "The game is starting"
    check omits "Leave any relay"
    run timeout 60 sed '/played 3 rounds\|could not play/q' <&"$lights"
    check succeeds "answer $circuit" "played 3 rounds"
    check omits fault
}

test_what_a_board_says_is_only_text() {
    plug_in ttyACM0 115200
    run tools/find.sh "$build/finder/babbler.hex" "$port" echo <<<$'\ny'
    check fails "[2J\$(touch ran) \`touch ran\` %s \\a *" "arrived damaged"
    check omits $'\033'
    check omits "PORT="
}

test_no_and_no_reply_leave_the_game_unflashed() {
    local replies
    plug_in ttyACM0 115200
    for replies in $'\nN' " Yes "; do
        run tools/find.sh "$build/finder/sound-babbler.hex" "$port" echo <<<"$replies"
        check succeeds $'run:\n  make flash WIRING=d4' "Leave any relay" $'\nDone.\n'
        check omits "PORT="
    done
}

test_a_damaged_byte_makes_no_other_answer() {
    plug_in ttyACM0 115200
    run tools/find.sh "$build/finder/damaged-babbler.hex" "$port" echo <<<$'\ny'
    check fails "arrived damaged" "Leave any relay"
    check omits "PORT="
}

test_no_and_no_reply_at_the_warning_upload_nothing() {
    local replies
    plug_in ttyACM0 115200
    for replies in "" $'n\n' $' No\r\n\n' $'wait\n'; do
        run tools/find.sh "$build/simon-finder.hex" "$port" < <(printf %s "$replies")
        check fails "Nothing was uploaded"
        check omits "finder is starting"
    done
}

# The script runs as a job of its own, which Ctrl-C can reach, even if the tests were started in the
# background and so ignore it.
test_ctrl_c() {
    plug_in ttyACM0 115200
    skip_uploads
    mkfifo "$devices/.shown"
    set -m
    env --default-signal=INT tools/find.sh "$build/simon-finder.hex" "$port" <<<"" \
        >"$devices/.shown" 2>&1 &
    job=$!
    set +m
    exec {shown}<"$devices/.shown"
    check sees "Ctrl-C stops" "$shown"
    kill -INT -- "-$job"
    ran=tools/find.sh status=0 output=$(cat <&"$shown")
    wait "$job" || status=$?
    check fails "Stopped" "still on the board" "Leave any relay"
}

# finds_it_unplugged PROGRAM BEFORE AFTER: the cable is pulled in that program, between two commands.
finds_it_unplugged() {
    plug_in ttyACM0 115200
    skip_uploads
    stand_in "$1" "$2" "$(unplugging)" "$3"
    run tools/find.sh "$build/simon-finder.hex" "$port" <<<""
    check fails "The board was unplugged"
    check omits "Input/output error"
    check omits "No such file"
}

test_unplugged_before_the_port_is_open() { finds_it_unplugged avrdude "trap '' TERM" true; }
test_unplugged_before_the_port_is_set() { finds_it_unplugged stty true "exec $(type -P stty) \"\$@\""; }
test_unplugged_while_it_listens() { finds_it_unplugged stty "$(type -P stty) \"\$@\"" true; }

test_slips_upload_nothing() {
    refuses "Did you mean PORT=/dev/null?" find /dev/null
    refuses "PROT is not an option" find PROT=/dev/null
    refuses "takes no option but PORT" find STYLE=relaxed
    refuses "takes no option but PORT" find FAULT=x
    refuses "takes no option but PORT" find PREFIX=/opt
    refuses "\`make find\` alone" find flash
    refuses "\`make help\` alone" find help
    run make_find
    check fails "No board was found"
    run make_find PORT=3000
    check fails "PORT=3000 is not a serial port"
    check omits relay
}

run_side_by_side
finish "make find"
