#!/bin/sh
# Shows the fault with the reference's tools alone.
cd "$(dirname "$0")" || exit 2
echo '== The case'
cat case.ll
printf '%s\n' '== opt '\''-passes=instcombine<no-verify-fixpoint>'\'''
opt-22 '-passes=instcombine<no-verify-fixpoint>' case.ll -S
echo "== Exit status $?"
printf '%s\n' '== For f(), rounding downward'
printf '%s\n' 'the case gives:   0x80000000'
printf '%s\n' 'the output gives: 0x00000000'
