#!/bin/sh
# Fails while the fault is there.
set -e
source=$(cd "$(dirname "$0")" && pwd)/case.f90
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
flang-new-22 -O2 -module-dir "$work" "$source" -o "$work/case"
"$work/case"
