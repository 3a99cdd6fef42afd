; RUN: opt -mtriple=x86_64-linux-gnu -force-vector-width=4 -force-vector-interleave=2 -hints-allow-reordering=false -passes=loop-vectorize %s -S | FileCheck %s

; FIXME: The output below is wrong.
; For f(0x40C00000, 0x3F800000) it gives use.i1(1),
; where it should give use.i1(0).
; CHECK: target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
; CHECK-NEXT: target triple = "x86_64-unknown-linux-gnu"
; CHECK: define float @f(float %x, float %y) {
; CHECK-NEXT: b0:
; CHECK-NEXT: br label %vector.ph
; CHECK: vector.ph:                                        ; preds = %b0
; CHECK-NEXT: %broadcast.splatinsert = insertelement <4 x float> poison, float %y, i64 0
; CHECK-NEXT: %broadcast.splat = shufflevector <4 x float> %broadcast.splatinsert, <4 x float> poison, <4 x i32> zeroinitializer
; CHECK-NEXT: %0 = fcmp uno <4 x float> %broadcast.splat, %broadcast.splat
; CHECK-NEXT: %1 = freeze <4 x i1> %0
; CHECK-NEXT: %2 = freeze <4 x i1> %0
; CHECK-NEXT: %3 = or <4 x i1> %1, %2
; CHECK-NEXT: %4 = call i1 @llvm.vector.reduce.or.v4i1(<4 x i1> %3)
; CHECK-NEXT: %broadcast.splatinsert1 = insertelement <4 x float> poison, float %x, i64 0
; CHECK-NEXT: %broadcast.splat2 = shufflevector <4 x float> %broadcast.splatinsert1, <4 x float> poison, <4 x i32> zeroinitializer
; CHECK-NEXT: br label %vector.body
; CHECK: vector.body:                                      ; preds = %vector.body, %vector.ph
; CHECK-NEXT: %index = phi i32 [ 0, %vector.ph ], [ %index.next, %vector.body ]
; CHECK-NEXT: %vec.phi = phi <4 x float> [ %broadcast.splat2, %vector.ph ], [ %7, %vector.body ]
; CHECK-NEXT: %vec.phi3 = phi <4 x float> [ %broadcast.splat2, %vector.ph ], [ %8, %vector.body ]
; CHECK-NEXT: %vec.ind = phi <4 x i32> [ <i32 0, i32 1, i32 2, i32 3>, %vector.ph ], [ %vec.ind.next, %vector.body ]
; CHECK-NEXT: %step.add = add <4 x i32> %vec.ind, splat (i32 4)
; CHECK-NEXT: %5 = icmp ugt <4 x i32> %vec.ind, splat (i32 13)
; CHECK-NEXT: %6 = icmp ugt <4 x i32> %step.add, splat (i32 13)
; CHECK-NEXT: %7 = call <4 x float> @llvm.minnum.v4f32(<4 x float> %vec.phi, <4 x float> %broadcast.splat)
; CHECK-NEXT: %8 = call <4 x float> @llvm.minnum.v4f32(<4 x float> %vec.phi3, <4 x float> %broadcast.splat)
; CHECK-NEXT: %9 = add <4 x i32> %vec.ind, splat (i32 1)
; CHECK-NEXT: %10 = add <4 x i32> %step.add, splat (i32 1)
; CHECK-NEXT: %11 = icmp slt <4 x i32> %9, splat (i32 14)
; CHECK-NEXT: %12 = icmp slt <4 x i32> %10, splat (i32 14)
; CHECK-NEXT: %13 = select <4 x i1> %5, <4 x float> %vec.phi, <4 x float> %7
; CHECK-NEXT: %14 = select <4 x i1> %6, <4 x float> %vec.phi3, <4 x float> %8
; CHECK-NEXT: %index.next = add nuw i32 %index, 8
; CHECK-NEXT: %vec.ind.next = add <4 x i32> %step.add, splat (i32 4)
; CHECK-NEXT: br i1 true, label %middle.block, label %vector.body, !llvm.loop !0
; CHECK: middle.block:                                     ; preds = %vector.body
; CHECK-NEXT: %15 = select i1 %4, <4 x float> %vec.phi, <4 x float> %13
; CHECK-NEXT: %16 = select i1 %4, <4 x float> %vec.phi3, <4 x float> %14
; CHECK-NEXT: %17 = select i1 %4, i32 %index, i32 8
; CHECK-NEXT: %rdx.minmax = call <4 x float> @llvm.minnum.v4f32(<4 x float> %15, <4 x float> %16)
; CHECK-NEXT: %18 = call float @llvm.vector.reduce.fmin.v4f32(<4 x float> %rdx.minmax)
; CHECK-NEXT: %first.inactive.lane = call i64 @llvm.experimental.cttz.elts.i64.v4i1(<4 x i1> %6, i1 false)
; CHECK-NEXT: %19 = add i64 4, %first.inactive.lane
; CHECK-NEXT: %first.inactive.lane4 = call i64 @llvm.experimental.cttz.elts.i64.v4i1(<4 x i1> %5, i1 false)
; CHECK-NEXT: %20 = add i64 0, %first.inactive.lane4
; CHECK-NEXT: %21 = icmp ne i64 %first.inactive.lane4, 4
; CHECK-NEXT: %22 = select i1 %21, i64 %20, i64 %19
; CHECK-NEXT: %last.active.lane = sub i64 %22, 1
; CHECK-NEXT: %23 = extractelement <4 x i1> %11, i64 %last.active.lane
; CHECK-NEXT: %24 = sub i64 %last.active.lane, 4
; CHECK-NEXT: %25 = extractelement <4 x i1> %12, i64 %24
; CHECK-NEXT: %26 = icmp uge i64 %last.active.lane, 4
; CHECK-NEXT: %27 = select i1 %26, i1 %25, i1 %23
; CHECK-NEXT: %28 = xor i1 %4, true
; CHECK-NEXT: %29 = and i1 true, %28
; CHECK-NEXT: br i1 %29, label %b2, label %scalar.ph
; CHECK: scalar.ph:                                        ; preds = %middle.block
; CHECK-NEXT: br label %b1
; CHECK: b1:                                               ; preds = %scalar.ph, %b1
; CHECK-NEXT: %v0 = phi float [ %18, %scalar.ph ], [ %v2, %b1 ]
; CHECK-NEXT: %v1 = phi i32 [ %17, %scalar.ph ], [ %v3, %b1 ]
; CHECK-NEXT: %v2 = call float @llvm.minnum.f32(float %v0, float %y)
; CHECK-NEXT: %v3 = add i32 %v1, 1
; CHECK-NEXT: %v4 = icmp slt i32 %v3, 14
; CHECK-NEXT: br i1 %v4, label %b1, label %b2, !llvm.loop !3
; CHECK: b2:                                               ; preds = %middle.block, %b1
; CHECK-NEXT: %v2.lcssa = phi float [ %v2, %b1 ], [ %18, %middle.block ]
; CHECK-NEXT: %v4.lcssa = phi i1 [ %v4, %b1 ], [ %27, %middle.block ]
; CHECK-NEXT: call void @use.i1(i1 %v4.lcssa)
; CHECK-NEXT: ret float %v2.lcssa
; CHECK-NEXT: }
; CHECK: declare float @llvm.minnum.f32(float, float) #0
; CHECK: declare void @use.i1(i1)
; CHECK: declare i1 @llvm.vector.reduce.or.v4i1(<4 x i1>) #1
; CHECK: declare <4 x float> @llvm.minnum.v4f32(<4 x float>, <4 x float>) #0
; CHECK: declare float @llvm.vector.reduce.fmin.v4f32(<4 x float>) #1
; CHECK: declare i64 @llvm.experimental.cttz.elts.i64.v4i1(<4 x i1>, i1 immarg) #1
; CHECK: attributes #0 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
; CHECK-NEXT: attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
; CHECK: !0 = distinct !{!0, !1, !2}
; CHECK-NEXT: !1 = !{!"llvm.loop.isvectorized", i32 1}
; CHECK-NEXT: !2 = !{!"llvm.loop.unroll.runtime.disable"}
; CHECK-NEXT: !3 = distinct !{!3, !2, !1}

define float @f(float %x, float %y) {
b0:
  br label %b1
b1:
  %v0 = phi float [ %x, %b0 ], [ %v2, %b1 ]
  %v1 = phi i32 [ 0, %b0 ], [ %v3, %b1 ]
  %v2 = call float @llvm.minnum.f32(float %v0, float %y)
  %v3 = add i32 %v1, 1
  %v4 = icmp slt i32 %v3, 14
  br i1 %v4, label %b1, label %b2
b2:
  call void @use.i1(i1 %v4)
  ret float %v2
}

declare float @llvm.minnum.f32(float, float)
declare void @use.i1(i1)
