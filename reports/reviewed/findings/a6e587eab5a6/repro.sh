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
printf '%s\n' '== opt -mtriple=aarch64-linux-gnu -mattr=+sve2 '\''-passes=instcombine<no-verify-fixpoint>'\'''
output=$(opt-22 -mtriple=aarch64-linux-gnu -mattr=+sve2 '-passes=instcombine<no-verify-fixpoint>' case.ll -S) || exit 2
printf '%s\n' "$output"
printf '%s\n' '== No tool of the reference computes this, so the output is compared with the wrong one.'
wrong='target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-unknown-linux-gnu"
define i1 @f() #0 {
ret i1 xor (i1 extractelement (<vscale x 2 x i1> splat (i1 true), i32 2), i1 true)
}
attributes #0 = { "target-features"="+sve2" }'
output=$(printf '%s\n' "$output" | sed -E 's/^\s+|\s+$//g; /^(;|source_filename|$)/d')
if [ "$output" = "$wrong" ]; then
printf '%s\n' '== It is the same. For f(), 256-bit vectors, by arithfuzz'\''s evaluator,'
printf '%s\n' 'the case gives:   1'
printf '%s\n' 'the output gives: 0'
there
fi
echo '== It has changed: read it, to be sure that it is right.'
echo '== The fault does not show'
