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
printf '%s\n' '== opt -mtriple=x86_64-linux-gnu -force-vector-width=4 -force-vector-interleave=2 -hints-allow-reordering=false -passes=loop-vectorize'
output=$(opt-22 -mtriple=x86_64-linux-gnu -force-vector-width=4 -force-vector-interleave=2 -hints-allow-reordering=false -passes=loop-vectorize case.ll -S) || exit 2
printf '%s\n' "$output"
printf '%s\n' '== No tool of the reference computes this, so the output is compared with the wrong one.'
wrong='target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"
define i32 @f(i32 %x) {
b0:
br label %vector.ph
vector.ph:                                        ; preds = %b0
br label %vector.body
vector.body:                                      ; preds = %vector.body, %vector.ph
%vec.phi = phi <4 x i32> [ splat (i32 -2147483648), %vector.ph ], [ %4, %vector.body ]
%vec.phi1 = phi <4 x i32> [ splat (i32 -2147483648), %vector.ph ], [ %5, %vector.body ]
%vec.ind = phi <4 x i32> [ <i32 0, i32 1, i32 2, i32 3>, %vector.ph ], [ %vec.ind.next, %vector.body ]
%step.add = add <4 x i32> %vec.ind, splat (i32 4)
%0 = icmp ule <4 x i32> %vec.ind, splat (i32 1)
%1 = icmp ule <4 x i32> %step.add, splat (i32 1)
%2 = icmp eq <4 x i32> undef, %vec.ind
%3 = icmp eq <4 x i32> undef, %step.add
%4 = select <4 x i1> %2, <4 x i32> %vec.ind, <4 x i32> %vec.phi
%5 = select <4 x i1> %3, <4 x i32> %step.add, <4 x i32> %vec.phi1
%6 = select <4 x i1> %0, <4 x i32> %4, <4 x i32> %vec.phi
%7 = select <4 x i1> %1, <4 x i32> %5, <4 x i32> %vec.phi1
%vec.ind.next = add <4 x i32> %step.add, splat (i32 4)
br i1 true, label %middle.block, label %vector.body, !llvm.loop !0
middle.block:                                     ; preds = %vector.body
%rdx.minmax = call <4 x i32> @llvm.smax.v4i32(<4 x i32> %6, <4 x i32> %7)
%8 = call i32 @llvm.vector.reduce.smax.v4i32(<4 x i32> %rdx.minmax)
%rdx.select.cmp = icmp ne i32 %8, -2147483648
%rdx.select = select i1 %rdx.select.cmp, i32 %8, i32 %x
br label %b2
b2:                                               ; preds = %middle.block
ret i32 %rdx.select
}
declare <4 x i32> @llvm.smax.v4i32(<4 x i32>, <4 x i32>) #0
declare i32 @llvm.vector.reduce.smax.v4i32(<4 x i32>) #1
attributes #0 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.isvectorized", i32 1}
!2 = !{!"llvm.loop.unroll.runtime.disable"}'
output=$(printf '%s\n' "$output" | sed -E 's/^\s+|\s+$//g; /^(;|source_filename|$)/d')
if [ "$output" = "$wrong" ]; then
printf '%s\n' '== It is the same. For f(1), by arithfuzz'\''s evaluator,'
printf '%s\n' 'the case gives:   0b0000000000000000000000000000000?'
printf '%s\n' 'where, in the output, op 9 (icmp) reads undef as [2, 1, -16777216, -2147483648]'
printf '%s\n' 'where, in the output, op 10 (icmp) reads undef as [2147483647, 1401512646, 0, 219]'
printf '%s\n' 'where, in the output, op 9 (icmp) reads undef as [-2147483648, -1, 100, -1]'
printf '%s\n' 'where, in the output, op 10 (icmp) reads undef as [-65535, 0, -121, -2]'
printf '%s\n' 'the output gives: -2147483648'
there
fi
echo '== It has changed: read it, to be sure that it is right.'
echo '== The fault does not show'
