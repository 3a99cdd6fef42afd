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
define <2 x float> @f(float %x, float %y, <2 x float> %z) #0 {
%1 = insertelement <2 x float> poison, float %y, i32 0
%2 = insertelement <2 x float> %1, float %x, i32 1
%3 = shufflevector <2 x float> %2, <2 x float> <float poison, float -0.000000e+00>, <2 x i32> <i32 0, i32 3>
%4 = fadd <2 x float> %2, %3
ret <2 x float> %4
}
attributes #0 = { "target-cpu"="x86-64-v3" }'
output=$(printf '%s\n' "$output" | sed -E 's/^\s+|\s+$//g; /^(;|source_filename|$)/d')
if [ "$output" = "$wrong" ]; then
printf '%s\n' '== It is the same. For f(0xFFA00000, 0x00000000, [0x00000000, 0x00000000]), by arithfuzz'\''s evaluator,'
printf '%s\n' 'the case gives:   [0x00000000, 0xFFA00000]'
printf '%s\n' 'where, in the output, op 4 (fadd) gives [0x00000000, 0x7FC00000]'
printf '%s\n' 'the output gives: [0x00000000, 0x7FC00000]'
there
fi
echo '== It has changed: read it, to be sure that it is right.'
echo '== The fault does not show'
