#!/bin/sh
# Exits with 1 if the fault is there, with 0 if not, and with 2 if it cannot tell.
source=$(cd "$(dirname "$0")" && pwd)/case.f90
work=$(mktemp -d) || exit 2
trap 'rm -rf "$work"' EXIT
command -v flang-new-22 >/dev/null || exit 2
flang-new-22 -O0 -module-dir "$work" "$source" -o "$work/case" || exit 2
"$work/case" || exit 1
