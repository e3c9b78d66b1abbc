#!/usr/bin/env bash
# Tests that a slip after `make` does no harm, and what make says on a computer that lacks something.
set -u
# shellcheck source=tests/options/check.sh
source tests/options/check.sh

# stand_in PROGRAM SCRIPT: found first by commands that are run `among_stand_ins`.
stand_in() {
    mkdir -p "$scratch/bin"
    printf '#!/bin/sh\n%s\n' "$2" >"$scratch/bin/$1"
    chmod +x "$scratch/bin/$1"
}
among_stand_ins() { PATH=$scratch/bin:$PATH "$@"; }

test_stray_words() {
    local goal
    for goal in firmware flash play; do
        refuses "Did you mean WIRING=d4?" "$goal" d4
        refuses "Did you mean WIRING=d4?" "$goal" WIRING d4
    done
    refuses "Did you mean WIRING=D4?" D4 flash
    refuses "Did you mean WIRING=d4?" flash "$scratch/build/simon-d4.hex"
    refuses "Did you mean LOCKED=1?" flash WIN_PIN=A5 LENGTH=8 LOCKED
    refuses "Did you mean WIN_PIN=a5?" flash win-pin a5
    refuses "Did you mean LENGTH=8?" flash length:8
    refuses "Did you mean STYLE=relaxed?" flash relaxed
    refuses "Did you mean PORT=/dev/null?" flash /dev/null
    refuses "README.md is not a target" flash README.md
    refuses "test-nothing is not a target" flash test-nothing
    refuses "Did you mean PREFIX=/opt?" install /opt
    refuses "all is not a target" clean all
    refuses "make help\` alone" flash help
    refuses "is not a target" flash "\$(shell touch $scratch/ran)" "\`touch $scratch/ran\`" "';touch $scratch/ran'"
    check test ! -e "$scratch/ran"
}

test_unknown_names() {
    refuses "prefix is not an option. Did you mean PREFIX?" install prefix="$scratch/opt"
    refuses "LENGHT is not an option. Did you mean LENGTH?" flash LENGHT=8
    refuses "BULID is not an option" clean BULID=other
    refuses "OTHER is not an option. Did you mean OTHERS?" bench OTHER=a.hex:d5
}

test_where_it_installs() {
    run user_make -n install
    check succeeds "tools/install.sh '' '/usr/local'"
    run env -i PATH="$PATH" PREFIX= make -n BUILD="$scratch/build" install DESTDIR=
    check succeeds "tools/install.sh '' '/usr/local'"
    run user_make install PREFIX=
    check fails "PREFIX=: the value is missing"
    run user_make install DESTDIR="$scratch/stage" PREFIX=usr
    check fails "must begin with /"
    mkdir "$scratch/opt"
    touch "$scratch/opt/share"
    run user_make install PREFIX="$scratch/opt"
    check fails "share is not a folder"
    check omits Compiling
    check test ! -e "$scratch/opt/bin"
}

# In a copy, since it would delete this checkout's build/ and dist/.
test_what_clean_deletes() {
    local copy=$scratch/copy theirs=$scratch/theirs folder
    in_copy() { run env -i PATH="$PATH" BUILD="$theirs" make -C "$copy" "$@"; }
    mkdir -p "$copy"/{build,dist,web} "$theirs"
    cp -R Makefile mk tools src "$copy"
    touch "$theirs/precious"

    in_copy clean
    check succeeds
    check test ! -e "$copy/build" -a ! -e "$copy/dist"
    for folder in "$theirs" . src; do
        in_copy BUILD="$folder" "$folder/options/simon-d5/options.h"
        in_copy BUILD="$folder" clean
        check fails "nothing was deleted"
    done
    for folder in "" "$theirs src"; do
        in_copy BUILD="$folder" clean
        check fails "name one folder"
    done
    check test -e "$theirs/precious" -a -e "$copy/src/SimonSays.h"

    in_copy BUILD=ours ours/options/simon-d5/options.h
    check succeeds
    in_copy BUILD=ours clean
    check test ! -e "$copy/ours"
}

test_off_linux() {
    local goal
    stand_in uname "echo Darwin"
    for goal in play test install bench soak test-unit; do
        among_stand_ins refuses "make $goal needs Linux, and this is Darwin" "$goal"
        check says simon.html
    done
    refuses "needs GNU make 4 or later" test MAKE_VERSION=3.81
    among_stand_ins run user_make -n flash
    check succeeds tools/flash.sh
}

test_old_node() {
    local goal version
    stand_in node "echo v12.22.9"
    user_make "$scratch/build/options/simon-d5/options.h" # as in a tree that is partly built
    for goal in web test dist; do
        among_stand_ins run user_make "$goal"
        check fails "Node 18.18 or later, and this one is 12.22.9" "nodejs.org"
        check omits Compiling
    done
    for version in 18.17.1:fails 9.99.0:fails 18.18.0:succeeds 20.1.0:succeeds 100.0.0:succeeds; do
        stand_in node "echo v${version%:*}"
        among_stand_ins run tools/need.sh node
        check "${version#*:}"
    done
}

# Ubuntu 22.04 with neither Node nor Chromium: the PATH holds only what need.sh itself uses.
test_what_apt_cannot_give() {
    local program
    stand_in apt-get "echo apt-get \$1"
    stand_in sudo 'exec "$@"'
    stand_in apt-cache "case \$2 in nodejs) v=12.22.9~dfsg-1 ;; chromium*) v='(none)' ;; *) v=1:2.3 ;; esac
        echo \"  Candidate: \$v\""
    for program in bash dirname sed sort head flock env; do
        ln -s "$(command -v $program)" "$scratch/bin"
    done
    run env -i PATH="$scratch/bin" tools/need.sh node
    check fails "and apt's is 12.22.9"
    check omits "apt-get install"
    run env -i PATH="$scratch/bin" tools/need.sh zip browser
    check fails "apt has none" "CHROMIUM="
    check omits "apt-get install"
    run env -i PATH="$scratch/bin" CHROMIUM=chrome tools/need.sh browser
    check fails "CHROMIUM=chrome: there is no such program"
    run env -i PATH="$scratch/bin" CHROMIUM=sed tools/need.sh zip browser
    check succeeds "apt-get install"
    check omits chromium
}

for test in $(compgen -A function test_); do
    "$test"
    rm -rf "${scratch:?}"/*
done
finish "command line"
