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
printf '%s\n' '== opt -mtriple=x86_64-linux-gnu -passes=indvars'
output=$(opt-22 -mtriple=x86_64-linux-gnu -passes=indvars case.ll -S) || exit 2
printf '%s\n' "$output"
printf '%s\n' '== No tool of the reference computes this, so the output is compared with the wrong one.'
wrong='target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"
define i33 @f(i33 %x, i33 range(i33 1, 2) %y, i33 %z) {
b0:
br label %b1
b1:                                               ; preds = %b2, %b0
br i1 false, label %b2, label %b3
b2:                                               ; preds = %b1
br label %b1
b3:                                               ; preds = %b1
%umax = call i33 @llvm.umax.i33(i33 %z, i33 %x)
%0 = sub i33 %umax, %x
%umin = call i33 @llvm.umin.i33(i33 %0, i33 1)
%1 = sub i33 %0, %umin
%2 = udiv i33 %1, %y
%3 = add i33 %umin, %2
%4 = mul i33 %y, %3
%5 = add i33 %x, %4
ret i33 %5
}
declare i33 @llvm.umax.i33(i33, i33) #0
declare i33 @llvm.umin.i33(i33, i33) #0
attributes #0 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }'
output=$(printf '%s\n' "$output" | sed -E 's/^\s+|\s+$//g; /^(;|source_filename|$)/d')
if [ "$output" = "$wrong" ]; then
printf '%s\n' '== It is the same. For f(-4, 2, 2), by arithfuzz'\''s evaluator,'
printf '%s\n' 'the case gives:   -4'
printf '%s\n' 'the output gives: undefined behaviour'
there
fi
echo '== It has changed: read it, to be sure that it is right.'
echo '== The fault does not show'
