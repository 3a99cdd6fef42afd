#!/bin/sh
# Shows the fault with the reference's tools alone.
cd "$(dirname "$0")" || exit 2
echo '== The case'
cat case.ll
printf '%s\n' '== opt -mtriple=aarch64-linux-gnu -mattr=+sve2 '\''-passes=instcombine<no-verify-fixpoint>'\'''
opt-22 -mtriple=aarch64-linux-gnu -mattr=+sve2 '-passes=instcombine<no-verify-fixpoint>' case.ll -S
echo "== Exit status $?"
printf '%s\n' '== For f([3, 3, 3, 3]), 128-bit vectors'
printf '%s\n' 'the case gives:   poison'
printf '%s\n' 'the output gives: undefined behaviour'
