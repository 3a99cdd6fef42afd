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
printf '%s\n' '== opt -mtriple=aarch64-linux-gnu -mattr=+sve2 -passes=instsimplify'
output=$(opt-22 -mtriple=aarch64-linux-gnu -mattr=+sve2 -passes=instsimplify case.ll -S) || exit 2
printf '%s\n' "$output"
printf '%s\n' '== No tool of the reference computes this, so the output is compared with the wrong one.'
wrong='target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-unknown-linux-gnu"
define <vscale x 4 x i32> @f(<vscale x 4 x i32> %x) #0 {
ret <vscale x 4 x i32> %x
}
declare <vscale x 2 x i32> @llvm.vector.extract.nxv2i32.nxv4i32(<vscale x 4 x i32>, i64 immarg) #1
declare <vscale x 4 x i32> @llvm.vector.insert.nxv4i32.nxv2i32(<vscale x 4 x i32>, <vscale x 2 x i32>, i64 immarg) #1
attributes #0 = { "target-features"="+sve2" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) "target-features"="+sve2" }'
output=$(printf '%s\n' "$output" | sed -E 's/^\s+|\s+$//g; /^(;|source_filename|$)/d')
if [ "$output" = "$wrong" ]; then
printf '%s\n' '== It is the same. For f([poison, poison, poison, poison]), 128-bit vectors, by arithfuzz'\''s evaluator,'
printf '%s\n' 'the case gives:   [poison, poison, undef, undef]'
printf '%s\n' 'the output gives: [poison, poison, poison, poison]'
there
fi
echo '== It has changed: read it, to be sure that it is right.'
echo '== The fault does not show'
