#!/bin/sh
# Shows the fault with the reference's tools alone.
# Exits with 1 if it is there, with 0 if not, and with 2 if it cannot tell.
cd "$(dirname "$0")" || exit 2
there() {
  echo '== The fault is there'
  exit 1
}
echo '== The case'
cat case.ll
printf '%s\n' '== opt '\''-passes=instcombine<no-verify-fixpoint>'\'''
output=$(opt-22 '-passes=instcombine<no-verify-fixpoint>' case.ll -S) || exit 2
printf '%s\n' "$output"
printf '%s\n' '== No tool of the reference computes this, so the output is compared with the wrong one.'
wrong='define <8 x i64> @f(<8 x double> %x) {
%1 = bitcast <8 x double> %x to <8 x i64>
%v1 = shufflevector <8 x i64> %1, <8 x i64> poison, <8 x i32> <i32 poison, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
ret <8 x i64> %v1
}'
output=$(printf '%s\n' "$output" | sed -E 's/^\s+|\s+$//g; /^(;|source_filename|$)/d')
if [ "$output" = "$wrong" ]; then
printf '%s\n' '== It is the same. For f([0x4010000000000000, 0x4000000000000000, 0x4008000000000000, 0x4010000000000000, 0xBFF8000000000000, 0x3FF0000000000000, 0x4030000000000000, 0x3FF0000000000000]), by arithfuzz'\''s evaluator,'
printf '%s\n' 'the case gives:   [undef, 4616189618054758400, 4616189618054758400, 4616189618054758400, 4616189618054758400, 4616189618054758400, 4616189618054758400, 4616189618054758400]'
printf '%s\n' 'the output gives: [poison, 4616189618054758400, 4616189618054758400, 4616189618054758400, 4616189618054758400, 4616189618054758400, 4616189618054758400, 4616189618054758400]'
there
fi
echo '== It has changed: read it, to be sure that it is right.'
echo '== The fault does not show'
