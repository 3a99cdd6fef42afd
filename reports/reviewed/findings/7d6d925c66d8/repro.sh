#!/bin/sh
# Shows the fault with the reference's tools alone.
cd "$(dirname "$0")" || exit 2
echo '== The case'
cat case.ll
printf '%s\n' '== opt '\''-passes=instcombine<no-verify-fixpoint>'\'''
opt-22 '-passes=instcombine<no-verify-fixpoint>' case.ll -S
echo "== Exit status $?"
printf '%s\n' '== For f([0xCEFFFFFF, 0xCAB13060, 0x40C00000, 0x7FA00000]), rounding nearest'
printf '%s\n' 'the case gives:   flags=invalid optional=divzero,overflow,underflow,inexact'
printf '%s\n' 'the output gives: flags=none optional=invalid,divzero,overflow,underflow,inexact'
