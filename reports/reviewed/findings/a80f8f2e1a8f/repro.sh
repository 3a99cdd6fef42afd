#!/bin/sh
# Shows the fault with the reference's tools alone.
cd "$(dirname "$0")" || exit 2
echo '== The case'
cat case.ll
printf '%s\n' '== opt '\''-passes=instcombine<no-verify-fixpoint>'\'''
opt-22 '-passes=instcombine<no-verify-fixpoint>' case.ll -S
echo "== Exit status $?"
printf '%s\n' '== For f(0xC69A8CB26515DC4A)'
printf '%s\n' 'the case gives:   -134622450745856099655495748419584'
printf '%s\n' 'the output gives: -134622450745857432720985450086400'
