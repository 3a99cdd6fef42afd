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
printf '%s\n' '== opt -passes=licm'
output=$(opt-22 -passes=licm case.ll -S) || exit 2
printf '%s\n' "$output"
printf '%s\n' '== No tool of the reference computes this, so the output is compared with the wrong one.'
wrong='define i32 @f(i32 %x, i32 %y) {
b0:
br label %b1
b1:                                               ; preds = %b1, %b0
%v0 = phi i32 [ %x, %b0 ], [ %y, %b1 ]
%v2 = icmp samesign slt i32 %v0, -1
br i1 %v2, label %b1, label %b2
b2:                                               ; preds = %b1
ret i32 %y
}'
output=$(printf '%s\n' "$output" | sed -E 's/^\s+|\s+$//g; /^(;|source_filename|$)/d')
if [ "$output" = "$wrong" ]; then
printf '%s\n' '== It is the same. For f(5, 0), by arithfuzz'\''s evaluator,'
printf '%s\n' 'the case gives:   0'
printf '%s\n' 'the output gives: undefined behaviour'
there
fi
echo '== It has changed: read it, to be sure that it is right.'
echo '== The fault does not show'
