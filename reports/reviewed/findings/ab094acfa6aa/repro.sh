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
printf '%s\n' '== opt -mtriple=x86_64-linux-gnu -mcpu=x86-64-v3 -passes=vector-combine'
output=$(opt-22 -mtriple=x86_64-linux-gnu -mcpu=x86-64-v3 -passes=vector-combine case.ll -S) || exit 2
printf '%s\n' "$output"
printf '%s\n' '== No tool of the reference computes this, so the output is compared with the wrong one.'
wrong='target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"
define <8 x i8> @f(<2 x i32> %x) #0 {
%v1.inner = or disjoint <2 x i32> %x, splat (i32 16843009)
%v1 = bitcast <2 x i32> %v1.inner to <8 x i8>
ret <8 x i8> %v1
}
attributes #0 = { "target-cpu"="x86-64-v3" }'
output=$(printf '%s\n' "$output" | sed -E 's/^\s+|\s+$//g; /^(;|source_filename|$)/d')
if [ "$output" = "$wrong" ]; then
printf '%s\n' '== It is the same. For f([-1, 1]), by arithfuzz'\''s evaluator,'
printf '%s\n' 'the case gives:   [poison, poison, poison, poison, poison, 1, 1, 1]'
printf '%s\n' 'the output gives: [poison, poison, poison, poison, poison, poison, poison, poison]'
there
fi
echo '== It has changed: read it, to be sure that it is right.'
echo '== The fault does not show'
