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
printf '%s\n' '== opt -mtriple=x86_64-linux-gnu -passes=loop-reduce'
output=$(opt-22 -mtriple=x86_64-linux-gnu -passes=loop-reduce case.ll -S) || exit 2
printf '%s\n' "$output"
printf '%s\n' '== No tool of the reference computes this, so the output is compared with the wrong one.'
wrong='target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"
define i1 @f(i32 %x, i32 %y, i32 %z) {
b0:
%0 = sub i32 %y, %x
br label %b1
b1:                                               ; preds = %b1, %b0
%lsr.iv = phi i32 [ %lsr.iv.next, %b1 ], [ %0, %b0 ]
%lsr.iv.next = add i32 %lsr.iv, %z
%v2 = icmp samesign ne i32 %lsr.iv.next, 0
br i1 %v2, label %b1, label %b2
b2:                                               ; preds = %b1
%v2.lcssa = phi i1 [ %v2, %b1 ]
ret i1 %v2.lcssa
}'
output=$(printf '%s\n' "$output" | sed -E 's/^\s+|\s+$//g; /^(;|source_filename|$)/d')
if [ "$output" = "$wrong" ]; then
printf '%s\n' '== It is the same. For f(16, 0, 1), by arithfuzz'\''s evaluator,'
printf '%s\n' 'the case gives:   0'
printf '%s\n' 'the output gives: undefined behaviour'
there
fi
echo '== It has changed: read it, to be sure that it is right.'
echo '== The fault does not show'
