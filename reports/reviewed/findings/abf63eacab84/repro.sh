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
wrong='define half @f(i32 %x) {
%v0 = uitofp i32 %x to half
%v1 = fmul half %v0, 0xH0000
%v2 = bitcast half %v1 to i16
%v3 = uitofp nneg i16 %v2 to half
ret half %v3
}'
output=$(printf '%s\n' "$output" | sed -E 's/^\s+|\s+$//g; /^(;|source_filename|$)/d')
if [ "$output" = "$wrong" ]; then
printf '%s\n' '== It is the same. For f(-1), by arithfuzz'\''s evaluator,'
printf '%s\n' 'the case gives:   any value'
printf '%s\n' 'where, in the output, op 2 (fmul) gives 0xFE00'
printf '%s\n' 'the output gives: poison'
there
fi
echo '== It has changed: read it, to be sure that it is right.'
echo '== The fault does not show'
