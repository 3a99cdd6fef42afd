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
%0 = fcmp uno <4 x float> %broadcast.splat, %broadcast.splat
%1 = freeze <4 x i1> %0
%2 = freeze <4 x i1> %0
%3 = or <4 x i1> %1, %2
%4 = call i1 @llvm.vector.reduce.or.v4i1(<4 x i1> %3)
%broadcast.splatinsert1 = insertelement <4 x float> poison, float %x, i64 0
%broadcast.splat2 = shufflevector <4 x float> %broadcast.splatinsert1, <4 x float> poison, <4 x i32> zeroinitializer
br label %vector.body
vector.body:                                      ; preds = %vector.body, %vector.ph
%index = phi i32 [ 0, %vector.ph ], [ %index.next, %vector.body ]
%vec.phi = phi <4 x float> [ %broadcast.splat2, %vector.ph ], [ %7, %vector.body ]
%vec.phi3 = phi <4 x float> [ %broadcast.splat2, %vector.ph ], [ %8, %vector.body ]
%vec.ind = phi <4 x i32> [ <i32 0, i32 1, i32 2, i32 3>, %vector.ph ], [ %vec.ind.next, %vector.body ]
%step.add = add <4 x i32> %vec.ind, splat (i32 4)
%5 = icmp ugt <4 x i32> %vec.ind, splat (i32 13)
%6 = icmp ugt <4 x i32> %step.add, splat (i32 13)
%7 = call <4 x float> @llvm.minnum.v4f32(<4 x float> %vec.phi, <4 x float> %broadcast.splat)
%8 = call <4 x float> @llvm.minnum.v4f32(<4 x float> %vec.phi3, <4 x float> %broadcast.splat)
%9 = add <4 x i32> %vec.ind, splat (i32 1)
%10 = add <4 x i32> %step.add, splat (i32 1)
%11 = icmp slt <4 x i32> %9, splat (i32 14)
%12 = icmp slt <4 x i32> %10, splat (i32 14)
%13 = select <4 x i1> %5, <4 x float> %vec.phi, <4 x float> %7
%14 = select <4 x i1> %6, <4 x float> %vec.phi3, <4 x float> %8
%index.next = add nuw i32 %index, 8
%vec.ind.next = add <4 x i32> %step.add, splat (i32 4)
br i1 true, label %middle.block, label %vector.body, !llvm.loop !0
middle.block:                                     ; preds = %vector.body
%15 = select i1 %4, <4 x float> %vec.phi, <4 x float> %13
%16 = select i1 %4, <4 x float> %vec.phi3, <4 x float> %14
%17 = select i1 %4, i32 %index, i32 8
%rdx.minmax = call <4 x float> @llvm.minnum.v4f32(<4 x float> %15, <4 x float> %16)
%18 = call float @llvm.vector.reduce.fmin.v4f32(<4 x float> %rdx.minmax)
%first.inactive.lane = call i64 @llvm.experimental.cttz.elts.i64.v4i1(<4 x i1> %6, i1 false)
%19 = add i64 4, %first.inactive.lane
%first.inactive.lane4 = call i64 @llvm.experimental.cttz.elts.i64.v4i1(<4 x i1> %5, i1 false)
%20 = add i64 0, %first.inactive.lane4
%21 = icmp ne i64 %first.inactive.lane4, 4
%22 = select i1 %21, i64 %20, i64 %19
%last.active.lane = sub i64 %22, 1
%23 = extractelement <4 x i1> %11, i64 %last.active.lane
%24 = sub i64 %last.active.lane, 4
%25 = extractelement <4 x i1> %12, i64 %24
%26 = icmp uge i64 %last.active.lane, 4
%27 = select i1 %26, i1 %25, i1 %23
%28 = xor i1 %4, true
%29 = and i1 true, %28
br i1 %29, label %b2, label %scalar.ph
scalar.ph:                                        ; preds = %middle.block
br label %b1
b1:                                               ; preds = %scalar.ph, %b1
%v0 = phi float [ %18, %scalar.ph ], [ %v2, %b1 ]
%v1 = phi i32 [ %17, %scalar.ph ], [ %v3, %b1 ]
%v2 = call float @llvm.minnum.f32(float %v0, float %y)
%v3 = add i32 %v1, 1
%v4 = icmp slt i32 %v3, 14
br i1 %v4, label %b1, label %b2, !llvm.loop !3
b2:                                               ; preds = %middle.block, %b1
%v2.lcssa = phi float [ %v2, %b1 ], [ %18, %middle.block ]
%v4.lcssa = phi i1 [ %v4, %b1 ], [ %27, %middle.block ]
call void @use.i1(i1 %v4.lcssa)
ret float %v2.lcssa
}
declare float @llvm.minnum.f32(float, float) #0
declare void @use.i1(i1)
declare i1 @llvm.vector.reduce.or.v4i1(<4 x i1>) #1
declare <4 x float> @llvm.minnum.v4f32(<4 x float>, <4 x float>) #0
declare float @llvm.vector.reduce.fmin.v4f32(<4 x float>) #1
declare i64 @llvm.experimental.cttz.elts.i64.v4i1(<4 x i1>, i1 immarg) #1
attributes #0 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.isvectorized", i32 1}
!2 = !{!"llvm.loop.unroll.runtime.disable"}
!3 = distinct !{!3, !2, !1}'
output=$(printf '%s\n' "$output" | sed -E 's/^\s+|\s+$//g; /^(;|source_filename|$)/d')
if [ "$output" = "$wrong" ]; then
printf '%s\n' '== It is the same. For f(0x40C00000, 0x3F800000), by arithfuzz'\''s evaluator,'
printf '%s\n' 'the case gives:   use.i1(0)'
printf '%s\n' 'the output gives: use.i1(1)'
there
fi
echo '== It has changed: read it, to be sure that it is right.'
echo '== The fault does not show'
