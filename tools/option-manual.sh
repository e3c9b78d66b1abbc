#!/usr/bin/env bash
# Usage: option-manual.sh PAGE.md
# Prints the page with a fresh table of those groups' options after each <!-- options: GROUP... -->.
# shellcheck source-path=SCRIPTDIR disable=SC2016 # the backticks are Markdown's
set -euo pipefail
export LC_ALL=C
source "$(dirname "$0")/option-table.sh"

values() {
    case $kind-$most in
    ONE_OF-* | FLAG-*) echo "\`${range// /\`, \`}\`" ;;
    NUMBER*) echo "${word_for_0:+\`$word_for_0\`, }$least to $most" ;;
    STEP_LIST-*) echo "$least to $most steps" ;;
    STAGE_LIST-*) echo "$least to $most steps, in up to $word_for_0 stages" ;;
    PIN_LIST-1) echo 'a pin, or `none`' ;;
    PIN_LIST-2) echo 'one pin, two, or `none`' ;;
    PIN_LIST*) echo "$least to $most pins${word_for_0:+, or \`$word_for_0\`}" ;;
    esac
}

print_table() {
    printf '%s\n' "$1" "" "| Option | Values | Default | Library | Effect |" "|---|---|---|---|---|"
    for row in "${rows[@]}"; do
        read_row "$row"
        [[ $1 == *" $group "* ]] || continue
        call=$(tr '|' '\n' <<<"$call" | sed -En 's/^([A-Za-z0-9]+).*/`\1()`/p' | uniq)
        if [[ -n $default ]]; then default="\`$default\`"; else default="the wiring's"; fi
        echo "| \`$name\` | $(values) | $default | ${call//$'\n'/, } | $help |"
    done
    printf '\n%s\n' "<!-- end of options -->"
}

sed '/^<!-- options: /,/^<!-- end of options -->$/{/^<!-- options: /!d;}' "$1" | while IFS= read -r line; do
    if [[ $line == "<!-- options: "* ]]; then print_table "$line"; else printf '%s\n' "$line"; fi
done
