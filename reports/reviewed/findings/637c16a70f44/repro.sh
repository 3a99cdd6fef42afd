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
printf '%s\n' '== opt -mtriple=x86_64-linux-gnu -mcpu=x86-64-v3 -slp-threshold=-100 -passes=slp-vectorizer'
output=$(opt-22 -mtriple=x86_64-linux-gnu -mcpu=x86-64-v3 -slp-threshold=-100 -passes=slp-vectorizer case.ll -S) || exit 2
printf '%s\n' "$output"
printf '%s\n' '== No tool of the reference computes this, so the output is compared with the wrong one.'
wrong='target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"
define <2 x i64> @f(i8 %x, i1 %y, i8 %z, i1 %w, <2 x i32> %a4) #0 {
%1 = insertelement <2 x i8> poison, i8 %z, i32 0
%2 = insertelement <2 x i8> %1, i8 %x, i32 1
%3 = trunc <2 x i8> %2 to <2 x i1>
%4 = insertelement <2 x i1> poison, i1 %w, i32 0
%5 = insertelement <2 x i1> %4, i1 %y, i32 1
%6 = select <2 x i1> %5, <2 x i1> zeroinitializer, <2 x i1> %3
%7 = sext <2 x i1> %6 to <2 x i32>
%v6 = zext nneg <2 x i32> %7 to <2 x i64>
%v7 = and <2 x i64> %v6, zeroinitializer
ret <2 x i64> %v7
}
attributes #0 = { "target-cpu"="x86-64-v3" }'
output=$(printf '%s\n' "$output" | sed -E 's/^\s+|\s+$//g; /^(;|source_filename|$)/d')
if [ "$output" = "$wrong" ]; then
printf '%s\n' '== It is the same. For f(47, 0, 2, 1, [65534, 202]), by arithfuzz'\''s evaluator,'
printf '%s\n' 'the case gives:   [0, 0]'
printf '%s\n' 'the output gives: [0, poison]'
there
fi
echo '== It has changed: read it, to be sure that it is right.'
echo '== The fault does not show'
