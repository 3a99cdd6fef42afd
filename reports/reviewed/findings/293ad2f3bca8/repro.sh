#!/bin/sh
# Shows the fault with the reference's tools alone.
cd "$(dirname "$0")" || exit 2
echo '== The case'
cat case.ll
printf '%s\n' '== opt '\''-passes=instcombine<no-verify-fixpoint>'\'''
opt-22 '-passes=instcombine<no-verify-fixpoint>' case.ll -S
echo "== Exit status $?"
printf '%s\n' '== For f(0xEE091221)'
printf '%s\n' 'the case gives:   -10605339531501197392271638528'
printf '%s\n' 'the output gives: -10605340712092818109682941952'
