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
printf '%s\n' '== opt -passes=correlated-propagation'
output=$(opt-22 -passes=correlated-propagation case.ll -S) || exit 2
printf '%s\n' "$output"
printf '%s\n' '== No tool of the reference computes this, so the output is compared with the wrong one.'
wrong='define range(i32 0, 15) <2 x i32> @f(<2 x i1> %x) {
%v0 = select <2 x i1> %x, <2 x i32> zeroinitializer, <2 x i32> undef
%v1 = xor <2 x i32> <i32 14, i32 0>, %v0
ret <2 x i32> %v1
}'
output=$(printf '%s\n' "$output" | sed -E 's/^\s+|\s+$//g; /^(;|source_filename|$)/d')
if [ "$output" = "$wrong" ]; then
printf '%s\n' '== It is the same. For f([0, 0]), by arithfuzz'\''s evaluator,'
printf '%s\n' 'the case gives:   [any value, any value]'
printf '%s\n' 'where, in the output, op 2 (xor) reads undef as [-1, -1]'
printf '%s\n' 'the output gives: [poison, poison]'
there
fi
echo '== It has changed: read it, to be sure that it is right.'
echo '== The fault does not show'
