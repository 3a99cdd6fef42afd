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
define <2 x i1> @f(float %x, float %y, float %z, float %w, <2 x i1> %a4) #0 {
%1 = insertelement <2 x float> poison, float %x, i32 0
%2 = insertelement <2 x float> %1, float %z, i32 1
%3 = insertelement <2 x float> <float poison, float 0.000000e+00>, float %y, i32 0
%4 = fsub ninf <2 x float> %2, %3
%5 = insertelement <2 x float> %3, float %w, i32 1
%6 = fcmp ugt <2 x float> %4, %5
ret <2 x i1> %6
}
attributes #0 = { "target-cpu"="x86-64-v3" }'
output=$(printf '%s\n' "$output" | sed -E 's/^\s+|\s+$//g; /^(;|source_filename|$)/d')
if [ "$output" = "$wrong" ]; then
printf '%s\n' '== It is the same. For f(0x3F7FFFFF, 0x33800000, 0xFF800000, 0x75800003, [0, 1]), by arithfuzz'\''s evaluator,'
printf '%s\n' 'the case gives:   [1, 0]'
printf '%s\n' 'the output gives: [1, poison]'
there
fi
echo '== It has changed: read it, to be sure that it is right.'
echo '== The fault does not show'
