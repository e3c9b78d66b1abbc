#!/usr/bin/env bash
# Usage: need.sh GROUP...
# Installs what those groups of packages.txt lack on Debian and Ubuntu, and names it elsewhere.
set -euo pipefail
table=$(dirname "$0")/packages.txt groups=" $* "
least_node=$(sed -n 's/.*"node": ">=\(.*\)".*/\1/p' "$(dirname "$0")/../web/package.json")

fail() {
    printf '%s\n' "$@" >&2
    exit 1
}

present() {
    case $1 in
    avr\<*) echo "#include ${1#avr}" | avr-gcc -mmcu=atmega328p -E - ;;
    \<*) echo "#include $1" | cc -E - ;;
    /*) test -e "$1" ;;
    chromium) command -v "${CHROMIUM:-chromium}" || command -v "${CHROMIUM:-chromium-headless-shell}" ;;
    *) command -v "$1" ;;
    esac >/dev/null 2>&1
}

find_missing() {
    packages=() reasons=()
    while IFS='|' read -r group package sign why; do
        package=${package// /}
        if [[ $groups == *" ${group// /} "* && " ${packages[*]-} " != *" $package "* ]] &&
            ! present "${sign// /}"; then
            packages+=("$package")
            reasons+=("  $package, which$why")
        fi
    done <"$table"
}

# check_node VERSION WHOSE
check_node() {
    [[ $(printf '%s\n' "$least_node" "$1" | sort -t. -k1,1n -k2,2n | head -n 1) == "$least_node" ]] ||
        fail "The page needs Node $least_node or later, and $2 is $1. Get a newer one from" \
            "https://nodejs.org/en/download, or on Ubuntu with: sudo snap install node --classic"
}

# One package that apt cannot give would fail them all, with no word on what to do.
check_offered() {
    local version
    version=$(LC_ALL=C apt-cache policy "$1" | sed -n 's/^ *Candidate: \([0-9]*:\)\{0,1\}//p')
    case $1:$version in
    nodejs:[0-9]*) check_node "${version%%[!0-9.]*}" "apt's" ;;
    *:[0-9]*) ;;
    chromium*:*) fail "The page's tests need Chromium, and apt has none. On Ubuntu: sudo snap install chromium" \
        "Or name a Chrome that you have, such as: make test CHROMIUM=google-chrome" ;;
    *) fail "apt has no package $1. Install it another way; on Ubuntu, first try:" \
        "  sudo add-apt-repository universe" ;;
    esac
}

if [[ $groups == *" node "* ]] && present node; then
    check_node "$(node --version | tr -d v)" "this one"
fi
if [[ $groups == *" browser "* && -n ${CHROMIUM-} ]] && ! present chromium; then
    fail "CHROMIUM=$CHROMIUM: there is no such program."
fi

find_missing
((${#packages[@]})) || exit 0
command -v apt-get >/dev/null ||
    fail "Please install these first (the names are Debian's):" "${reasons[@]}" \
        "Or play and flash from the page simon.html, which needs only a browser: see README.md."

# A parallel make runs several of these at once, and apt takes one at a time.
exec 9<"$table"
flock 9
find_missing
((${#packages[@]})) || exit 0

as_root=()
((EUID == 0)) || as_root=(sudo)
printf '%s\n' "Installing with ${as_root[*]:+sudo }apt-get:" "${reasons[@]}"
"${as_root[@]}" apt-get update -qq || echo "The package lists could not all be updated; trying anyway." >&2
for package in "${packages[@]}"; do check_offered "$package"; done
"${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq --no-install-recommends "${packages[@]}"
