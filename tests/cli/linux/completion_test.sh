#!/usr/bin/env bash
# Usage: completion_test.sh PROGRAM
set -euo pipefail
source "$(dirname "$0")/../../../resources/completions/astragal-cli.bash"
program=$1

expect() {
    COMP_WORDS=("$program" "${@:2}")
    COMP_CWORD=$(($# - 1))
    _astragal_cli "$program" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
    diff <(echo "$1") <(echo "${COMPREPLY[*]}")
}
expect 'roll range read' r
expect '--set --seed' roll --s
expect foundry odds --dialect f
expect yacht games ya
