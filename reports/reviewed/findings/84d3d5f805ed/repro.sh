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
output=$(opt '-passes=instcombine<no-verify-fixpoint>' case.ll -S) || exit 2
printf '%s\n' "$output"
printf '%s\n' '== No tool of the reference computes this, so the output is compared with the wrong one.'
wrong='define i1 @f(i1 %x, float %y) {
b0:
br i1 %x, label %b1, label %b2
b1:                                               ; preds = %b0
br label %b3
b2:                                               ; preds = %b0
%0 = fcmp ninf ole float %y, 0.000000e+00
br label %b3
b3:                                               ; preds = %b2, %b1
%v0 = phi i1 [ true, %b1 ], [ %0, %b2 ]
call void @use.i1(i1 %v0)
ret i1 %v0
}
declare void @use.i1(i1)'
output=$(printf '%s\n' "$output" | sed -E 's/^\s+|\s+$//g; /^(;|source_filename|$)/d')
if [ "$output" = "$wrong" ]; then
printf '%s\n' '== It is the same. For f(0, 0x7F800000), by arithfuzz'\''s evaluator,'
printf '%s\n' 'the case gives:   0'
printf '%s\n' 'the output gives: poison'
there
fi
echo '== It has changed: read it, to be sure that it is right.'
echo '== The fault does not show'
