; RUN: opt -mtriple=x86_64-linux-gnu -force-vector-width=4 -force-vector-interleave=2 -hints-allow-reordering=false -passes=loop-vectorize %s -S | FileCheck %s

; FIXME: The output below is wrong.
; For f(0xFF800000, 0x00000000) it gives poison,
; where it should give 0x00000000|0x80000000.
; CHECK: target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
; CHECK-NEXT: target triple = "x86_64-unknown-linux-gnu"
; CHECK: define float @f(float %x, float %y) {
; CHECK-NEXT: b0:
; CHECK-NEXT: br label %vector.ph
; CHECK: vector.ph:                                        ; preds = %b0
; CHECK-NEXT: %broadcast.splatinsert = insertelement <4 x float> poison, float %y, i64 0
; CHECK-NEXT: %broadcast.splat = shufflevector <4 x float> %broadcast.splatinsert, <4 x float> poison, <4 x i32> zeroinitializer
; CHECK-NEXT: %broadcast.splatinsert1 = insertelement <4 x float> poison, float %x, i64 0
; CHECK-NEXT: %broadcast.splat2 = shufflevector <4 x float> %broadcast.splatinsert1, <4 x float> poison, <4 x i32> zeroinitializer
; CHECK-NEXT: br label %vector.body
; CHECK: vector.body:                                      ; preds = %vector.body, %vector.ph
; CHECK-NEXT: %index = phi i32 [ 0, %vector.ph ], [ %index.next, %vector.body ]
; CHECK-NEXT: %vec.phi = phi <4 x float> [ %broadcast.splat2, %vector.ph ], [ %4, %vector.body ]
; CHECK-NEXT: %vec.phi3 = phi <4 x float> [ %broadcast.splat2, %vector.ph ], [ %5, %vector.body ]
; CHECK-NEXT: %broadcast.splatinsert4 = insertelement <4 x i32> poison, i32 %index, i64 0
; CHECK-NEXT: %broadcast.splat5 = shufflevector <4 x i32> %broadcast.splatinsert4, <4 x i32> poison, <4 x i32> zeroinitializer
; CHECK-NEXT: %vec.iv = add <4 x i32> %broadcast.splat5, <i32 0, i32 1, i32 2, i32 3>
; CHECK-NEXT: %vec.iv8 = add <4 x i32> %broadcast.splat5, <i32 4, i32 5, i32 6, i32 7>
; CHECK-NEXT: %0 = icmp ule <4 x i32> %vec.iv, splat (i32 1)
; CHECK-NEXT: %1 = icmp ule <4 x i32> %vec.iv8, splat (i32 1)
; CHECK-NEXT: %2 = fcmp nnan nsz ult <4 x float> %vec.phi, %broadcast.splat
; CHECK-NEXT: %3 = fcmp nnan nsz ult <4 x float> %vec.phi3, %broadcast.splat
; CHECK-NEXT: %4 = select nnan ninf nsz <4 x i1> %2, <4 x float> %broadcast.splat, <4 x float> %vec.phi
; CHECK-NEXT: %5 = select nnan ninf nsz <4 x i1> %3, <4 x float> %broadcast.splat, <4 x float> %vec.phi3
; CHECK-NEXT: %6 = select nnan ninf nsz <4 x i1> %0, <4 x float> %4, <4 x float> %vec.phi
; CHECK-NEXT: %7 = select nnan ninf nsz <4 x i1> %1, <4 x float> %5, <4 x float> %vec.phi3
; CHECK-NEXT: %index.next = add nuw i32 %index, 8
; CHECK-NEXT: br i1 true, label %middle.block, label %vector.body, !llvm.loop !0
; CHECK: middle.block:                                     ; preds = %vector.body
; CHECK-NEXT: %rdx.minmax.cmp = fcmp nnan ninf nsz ogt <4 x float> %6, %7
; CHECK-NEXT: %rdx.minmax.select = select nnan ninf nsz <4 x i1> %rdx.minmax.cmp, <4 x float> %6, <4 x float> %7
; CHECK-NEXT: %8 = call nnan ninf nsz float @llvm.vector.reduce.fmax.v4f32(<4 x float> %rdx.minmax.select)
; CHECK-NEXT: br label %b2
; CHECK: b2:                                               ; preds = %middle.block
; CHECK-NEXT: ret float %8
; CHECK-NEXT: }
; CHECK: declare float @llvm.vector.reduce.fmax.v4f32(<4 x float>) #0
; CHECK: attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
; CHECK: !0 = distinct !{!0, !1, !2}
; CHECK-NEXT: !1 = !{!"llvm.loop.isvectorized", i32 1}
; CHECK-NEXT: !2 = !{!"llvm.loop.unroll.runtime.disable"}

define float @f(float %x, float %y) {
b0:
  br label %b1
b1:
  %v0 = phi float [ %x, %b0 ], [ %v3, %b1 ]
  %v1 = phi i32 [ 0, %b0 ], [ %v4, %b1 ]
  %v2 = fcmp nnan nsz ult float %v0, %y
  %v3 = select nnan ninf nsz i1 %v2, float %y, float %v0
  %v4 = add i32 %v1, 1
  %v5 = icmp sle i32 %v4, 1
  br i1 %v5, label %b1, label %b2
b2:
  ret float %v3
}
