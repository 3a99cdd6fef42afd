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
define float @f(float %x, float %y) {
b0:
br label %vector.ph
vector.ph:                                        ; preds = %b0
%broadcast.splatinsert = insertelement <4 x float> poison, float %y, i64 0
%broadcast.splat = shufflevector <4 x float> %broadcast.splatinsert, <4 x float> poison, <4 x i32> zeroinitializer
%broadcast.splatinsert1 = insertelement <4 x float> poison, float %x, i64 0
%broadcast.splat2 = shufflevector <4 x float> %broadcast.splatinsert1, <4 x float> poison, <4 x i32> zeroinitializer
br label %vector.body
vector.body:                                      ; preds = %vector.body, %vector.ph
%index = phi i32 [ 0, %vector.ph ], [ %index.next, %vector.body ]
%vec.phi = phi <4 x float> [ %broadcast.splat2, %vector.ph ], [ %4, %vector.body ]
%vec.phi3 = phi <4 x float> [ %broadcast.splat2, %vector.ph ], [ %5, %vector.body ]
%broadcast.splatinsert4 = insertelement <4 x i32> poison, i32 %index, i64 0
%broadcast.splat5 = shufflevector <4 x i32> %broadcast.splatinsert4, <4 x i32> poison, <4 x i32> zeroinitializer
%vec.iv = add <4 x i32> %broadcast.splat5, <i32 0, i32 1, i32 2, i32 3>
%vec.iv8 = add <4 x i32> %broadcast.splat5, <i32 4, i32 5, i32 6, i32 7>
%0 = icmp ule <4 x i32> %vec.iv, splat (i32 1)
%1 = icmp ule <4 x i32> %vec.iv8, splat (i32 1)
%2 = fcmp nnan nsz ult <4 x float> %vec.phi, %broadcast.splat
%3 = fcmp nnan nsz ult <4 x float> %vec.phi3, %broadcast.splat
%4 = select nnan ninf nsz <4 x i1> %2, <4 x float> %broadcast.splat, <4 x float> %vec.phi
%5 = select nnan ninf nsz <4 x i1> %3, <4 x float> %broadcast.splat, <4 x float> %vec.phi3
%6 = select nnan ninf nsz <4 x i1> %0, <4 x float> %4, <4 x float> %vec.phi
%7 = select nnan ninf nsz <4 x i1> %1, <4 x float> %5, <4 x float> %vec.phi3
%index.next = add nuw i32 %index, 8
br i1 true, label %middle.block, label %vector.body, !llvm.loop !0
middle.block:                                     ; preds = %vector.body
%rdx.minmax.cmp = fcmp nnan ninf nsz ogt <4 x float> %6, %7
%rdx.minmax.select = select nnan ninf nsz <4 x i1> %rdx.minmax.cmp, <4 x float> %6, <4 x float> %7
%8 = call nnan ninf nsz float @llvm.vector.reduce.fmax.v4f32(<4 x float> %rdx.minmax.select)
br label %b2
b2:                                               ; preds = %middle.block
ret float %8
}
declare float @llvm.vector.reduce.fmax.v4f32(<4 x float>) #0
attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.isvectorized", i32 1}
!2 = !{!"llvm.loop.unroll.runtime.disable"}'
output=$(printf '%s\n' "$output" | sed -E 's/^\s+|\s+$//g; /^(;|source_filename|$)/d')
if [ "$output" = "$wrong" ]; then
printf '%s\n' '== It is the same. For f(0xFF800000, 0x00000000), by arithfuzz'\''s evaluator,'
printf '%s\n' 'the case gives:   0x00000000|0x80000000'
printf '%s\n' 'the output gives: poison'
there
fi
echo '== It has changed: read it, to be sure that it is right.'
echo '== The fault does not show'
