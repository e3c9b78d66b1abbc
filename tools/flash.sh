#!/usr/bin/env bash
# Usage: flash.sh IMAGE.hex [PORT [WHAT IT IS]]
# Uploads an image to an Uno or Nano with avrdude, and explains a failure in plain words.
set -euo pipefail
export LC_ALL=C
image=${1:?Usage: flash.sh IMAGE.hex [PORT]} port=${2-} program=${3:-game}
# shellcheck source=tools/port.sh
source "$(dirname "$0")/port.sh"

log=$(mktemp)
trap 'rm -f "$log"' EXIT
fail_upload() { fail "$(tail -n 8 "$log")" "" "$@"; }

# run_avrdude BAUD [FLAG]: prints a dot each second, and leaves avrdude's output in the log.
# Only flash is written, and -D skips the chip erase, so the records in the EEPROM stay.
run_avrdude() {
    local ticks=0 status=0
    : >"$log"
    avrdude -q -p atmega328p -c arduino -P "$port" -b "$@" -D -U "flash:w:$image:i" >"$log" 2>&1 &
    trap 'kill $!; exit 130' INT TERM
    # Left to itself, avrdude asks a silent board ten times, and waits for ever on an unplugged one.
    while kill -0 $! 2>/dev/null; do
        sleep 0.1
        if [[ ! -e $port || $(<"$log") == *"attempt 1 of"* ]]; then kill $! 2>/dev/null; fi
        ((++ticks % 10)) || printf .
    done
    wait $! || status=$?
    echo
    return $status
}

# As avrdude 6 and 7 print it, 0x1e950f, or as 8 does, 1E 95 0F.
signature() { tr -d ' ' <"$log" | tr A-F a-f | sed -n 's/.*signature=\(0x\)*\([0-9a-f]\{6\}\).*/\2/p'; }

fail_chip() {
    local chip
    case $(signature) in
    1e9406 | 1e940b) chip="an ATmega168, with half the memory" ;;
    1e9514) chip="an ATmega328 with no P" ;;
    *) chip="one with the signature $(signature)" ;;
    esac
    fail "This board's chip is $chip. It is not the ATmega328P that the images are for." \
        "Nothing was written. Use an Uno R3, or a Nano that is marked 328P or 328PB."
}

# upload BAUD BOARDS [FLAG]: returns 1 when no bootloader answers. Any other failure ends the script.
upload() {
    printf 'Uploading to %s at %s baud (%s)...' "$port" "$1" "$2"
    run_avrdude "$1" "${@:3}" && return
    [[ -e $port ]] || fail "The board was unplugged. It is unharmed: plug it in and run this again." \
        "$brltty_advice"
    case $(<"$log") in
    *"esource busy"*) fail_busy "another program" ;;
    *[Ww]riting*)
        fail_upload "The upload broke off. The board is unharmed: check the cable and run this again." ;;
    *"not in sync"* | *"cannot communicate"* | *"can't communicate"* | *"not responding"*)
        echo "No answer." && return 1 ;;
    *"xpected signature"*)
        # The 328PB runs the 328P's code (Atmel's note AT15007). avrdude 6.3 has no name for it.
        [[ $(signature) == 1e9516 && $# == 2 ]] || fail_chip
        upload "$1" "an ATmega328PB, which runs the same image" -F ;;
    *) fail_upload "avrdude failed with the message above." ;;
    esac
}

[[ -n $port ]] || find_port
check_port

try_both_speeds() { upload 115200 "Uno, newer Nano" || upload 57600 "older Nano"; }

# 19200 baud is tried to name an ATmega168, which would otherwise pass for a dead board.
try_both_speeds || upload 19200 "the oldest Nano" || try_both_speeds ||
    fail "The board on $port did not answer at either speed, nor at the oldest Nano's." \
        "Nothing was written. Check that it is an Uno R3 or a classic Nano, and that nothing is" \
        "wired to D0, D1 or RESET. Then unplug it, plug it in and run this again."
echo "Uploaded and verified. The $program is starting."
