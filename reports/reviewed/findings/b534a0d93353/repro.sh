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
printf '%s\n' '== opt -mtriple=aarch64-linux-gnu -slp-threshold=-10 -passes=slp-vectorizer'
output=$(opt-22 -mtriple=aarch64-linux-gnu -slp-threshold=-10 -passes=slp-vectorizer case.ll -S) || exit 2
printf '%s\n' "$output"
printf '%s\n' '== No tool of the reference computes this, so the output is compared with the wrong one.'
wrong='target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-unknown-linux-gnu"
define i1 @f(i32 %x, i32 %y, i32 %z) {
%1 = insertelement <2 x i32> poison, i32 %z, i32 0
%2 = insertelement <2 x i32> %1, i32 %y, i32 1
%3 = insertelement <2 x i32> <i32 poison, i32 -1>, i32 %x, i32 0
%4 = add nuw <2 x i32> %2, %3
%5 = extractelement <2 x i32> %4, i32 0
%6 = extractelement <2 x i32> %4, i32 1
%v2 = icmp eq i32 %5, %6
ret i1 %v2
}'
output=$(printf '%s\n' "$output" | sed -E 's/^\s+|\s+$//g; /^(;|source_filename|$)/d')
if [ "$output" = "$wrong" ]; then
printf '%s\n' '== It is the same. For f(1, -2, -418006650), by arithfuzz'\''s evaluator,'
printf '%s\n' 'the case gives:   0'
printf '%s\n' 'the output gives: poison'
there
fi
echo '== It has changed: read it, to be sure that it is right.'
echo '== The fault does not show'
