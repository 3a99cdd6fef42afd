#!/bin/sh
# Shows the fault with the reference's tools alone.
cd "$(dirname "$0")" || exit 2
echo '== The case'
cat case.ll
printf '%s\n' '== opt -mtriple=aarch64-linux-gnu -mattr=+sve2 -passes=instsimplify'
opt-22 -mtriple=aarch64-linux-gnu -mattr=+sve2 -passes=instsimplify case.ll -S
echo "== Exit status $?"
printf '%s\n' '== For f()'
printf '%s\n' 'the case gives:   [0, 0]'
printf '%s\n' 'the output gives: [0, 1]'
