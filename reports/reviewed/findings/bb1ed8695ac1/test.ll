; RUN: opt -mtriple=x86_64-linux-gnu -force-vector-width=4 -force-vector-interleave=2 -hints-allow-reordering=false -passes=loop-vectorize %s -S | FileCheck %s

; FIXME: The output below is wrong.
; For f(1) it gives -2147483648,
; where it should give 0b0000000000000000000000000000000?.
; CHECK: target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
; CHECK-NEXT: target triple = "x86_64-unknown-linux-gnu"
; CHECK: define i32 @f(i32 %x) {
; CHECK-NEXT: b0:
; CHECK-NEXT: br label %vector.ph
; CHECK: vector.ph:                                        ; preds = %b0
; CHECK-NEXT: br label %vector.body
; CHECK: vector.body:                                      ; preds = %vector.body, %vector.ph
; CHECK-NEXT: %vec.phi = phi <4 x i32> [ splat (i32 -2147483648), %vector.ph ], [ %4, %vector.body ]
; CHECK-NEXT: %vec.phi1 = phi <4 x i32> [ splat (i32 -2147483648), %vector.ph ], [ %5, %vector.body ]
; CHECK-NEXT: %vec.ind = phi <4 x i32> [ <i32 0, i32 1, i32 2, i32 3>, %vector.ph ], [ %vec.ind.next, %vector.body ]
; CHECK-NEXT: %step.add = add <4 x i32> %vec.ind, splat (i32 4)
; CHECK-NEXT: %0 = icmp ule <4 x i32> %vec.ind, splat (i32 1)
; CHECK-NEXT: %1 = icmp ule <4 x i32> %step.add, splat (i32 1)
; CHECK-NEXT: %2 = icmp eq <4 x i32> undef, %vec.ind
; CHECK-NEXT: %3 = icmp eq <4 x i32> undef, %step.add
; CHECK-NEXT: %4 = select <4 x i1> %2, <4 x i32> %vec.ind, <4 x i32> %vec.phi
; CHECK-NEXT: %5 = select <4 x i1> %3, <4 x i32> %step.add, <4 x i32> %vec.phi1
; CHECK-NEXT: %6 = select <4 x i1> %0, <4 x i32> %4, <4 x i32> %vec.phi
; CHECK-NEXT: %7 = select <4 x i1> %1, <4 x i32> %5, <4 x i32> %vec.phi1
; CHECK-NEXT: %vec.ind.next = add <4 x i32> %step.add, splat (i32 4)
; CHECK-NEXT: br i1 true, label %middle.block, label %vector.body, !llvm.loop !0
; CHECK: middle.block:                                     ; preds = %vector.body
; CHECK-NEXT: %rdx.minmax = call <4 x i32> @llvm.smax.v4i32(<4 x i32> %6, <4 x i32> %7)
; CHECK-NEXT: %8 = call i32 @llvm.vector.reduce.smax.v4i32(<4 x i32> %rdx.minmax)
; CHECK-NEXT: %rdx.select.cmp = icmp ne i32 %8, -2147483648
; CHECK-NEXT: %rdx.select = select i1 %rdx.select.cmp, i32 %8, i32 %x
; CHECK-NEXT: br label %b2
; CHECK: b2:                                               ; preds = %middle.block
; CHECK-NEXT: ret i32 %rdx.select
; CHECK-NEXT: }
; CHECK: declare <4 x i32> @llvm.smax.v4i32(<4 x i32>, <4 x i32>) #0
; CHECK: declare i32 @llvm.vector.reduce.smax.v4i32(<4 x i32>) #1
; CHECK: attributes #0 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
; CHECK-NEXT: attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
; CHECK: !0 = distinct !{!0, !1, !2}
; CHECK-NEXT: !1 = !{!"llvm.loop.isvectorized", i32 1}
; CHECK-NEXT: !2 = !{!"llvm.loop.unroll.runtime.disable"}

define i32 @f(i32 %x) {
b0:
  br label %b1
b1:
  %v0 = phi i32 [ %x, %b0 ], [ %v3, %b1 ]
  %v1 = phi i32 [ 0, %b0 ], [ %v4, %b1 ]
  %v2 = icmp eq i32 undef, %v1
  %v3 = select i1 %v2, i32 %v1, i32 %v0
  %v4 = add i32 %v1, 1
  %v5 = icmp ult i32 %v4, 2
  br i1 %v5, label %b1, label %b2
b2:
  ret i32 %v3
}
