# shellcheck shell=bash disable=SC2154 # the test sets `build`
# Virtual Unos for the tests of `make flash` and `make find`. Ports are only ever looked for in a
# folder of links that each test makes.
# shellcheck source=tests/options/check.sh
source tests/options/check.sh

# plug_in NAME OPTIBOOT|FILE [CIRCUIT [pull|builder]]: starts a board, which stops when this test's shell ends.
plug_in() {
    local path bootloader=$2
    [[ $2 == */* ]] || bootloader=$build/flash/optiboot-$2.hex
    mkfifo "$devices/.$1"
    # shellcheck disable=SC2034 # Holding the descriptor open keeps the board running.
    exec {power}> >(exec "$build/flash/optiboot-uno" "$bootloader" "${@:3}" >"$devices/.$1")
    exec {lights}<"$devices/.$1"
    read -r -u "$lights" path
    port=$devices/$1
    ln -s "$path" "$port"
}

# sees TEXT DESCRIPTOR. The limit only ends a test that has failed.
sees() {
    local line deadline=$((SECONDS + 60))
    while ((SECONDS < deadline)) && read -r -t 60 -u "$2" line; do
        [[ $line != *"$1"* ]] || return 0
    done
    return 1
}

run_with_own_boards() {
    devices=$scratch/$1
    mkdir "$devices"
    "$1"
    echo "$passed $failed" >"$devices/.result"
}

# The tests mostly wait for a serial line, so they run side by side, each with its own boards.
run_side_by_side() {
    local tests test good bad
    tests=$(compgen -A function test_)
    for test in $tests; do
        run_with_own_boards "$test" &
    done
    wait
    for test in $tests; do
        read -r good bad <"$scratch/$test/.result" || good=0 bad=1
        passed=$((passed + good)) failed=$((failed + bad))
    done
}
