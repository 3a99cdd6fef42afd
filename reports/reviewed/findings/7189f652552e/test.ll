; RUN: opt -mtriple=x86_64-linux-gnu -force-vector-width=4 -force-vector-interleave=2 -hints-allow-reordering=false -passes=loop-vectorize %s -S | FileCheck %s

; FIXME: The output below is wrong.
; For f(5, 13, 1) it gives poison,
; where it should give -2147483648.
; CHECK: target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
; CHECK-NEXT: target triple = "x86_64-unknown-linux-gnu"
; CHECK: define i32 @f(i32 %x, i32 %y, i32 %z) {
; CHECK-NEXT: b0:
; CHECK-NEXT: %0 = add i32 %x, 1
; CHECK-NEXT: %smax = call i32 @llvm.smax.i32(i32 %y, i32 %0)
; CHECK-NEXT: %1 = sub i32 %smax, %x
; CHECK-NEXT: %min.iters.check = icmp ult i32 %1, 8
; CHECK-NEXT: br i1 %min.iters.check, label %scalar.ph, label %vector.ph
; CHECK: vector.ph:                                        ; preds = %b0
; CHECK-NEXT: %n.mod.vf = urem i32 %1, 8
; CHECK-NEXT: %n.vec = sub i32 %1, %n.mod.vf
; CHECK-NEXT: %broadcast.splatinsert = insertelement <4 x i32> poison, i32 %z, i64 0
; CHECK-NEXT: %broadcast.splat = shufflevector <4 x i32> %broadcast.splatinsert, <4 x i32> poison, <4 x i32> zeroinitializer
; CHECK-NEXT: %2 = add i32 %x, %n.vec
; CHECK-NEXT: %3 = extractelement <4 x i32> %broadcast.splat, i32 0
; CHECK-NEXT: %4 = shl nsw i32 %3, 31
; CHECK-NEXT: br label %vector.body
; CHECK: vector.body:                                      ; preds = %vector.body, %vector.ph
; CHECK-NEXT: %index = phi i32 [ 0, %vector.ph ], [ %index.next, %vector.body ]
; CHECK-NEXT: %index.next = add nuw i32 %index, 8
; CHECK-NEXT: %5 = icmp eq i32 %index.next, %n.vec
; CHECK-NEXT: br i1 %5, label %middle.block, label %vector.body, !llvm.loop !0
; CHECK: middle.block:                                     ; preds = %vector.body
; CHECK-NEXT: %cmp.n = icmp eq i32 %1, %n.vec
; CHECK-NEXT: br i1 %cmp.n, label %b2, label %scalar.ph
; CHECK: scalar.ph:                                        ; preds = %b0, %middle.block
; CHECK-NEXT: %bc.resume.val = phi i32 [ %2, %middle.block ], [ %x, %b0 ]
; CHECK-NEXT: br label %b1
; CHECK: b1:                                               ; preds = %scalar.ph, %b1
; CHECK-NEXT: %v0 = phi i32 [ %bc.resume.val, %scalar.ph ], [ %v2, %b1 ]
; CHECK-NEXT: %v1 = mul nsw i32 %z, -2147483648
; CHECK-NEXT: %v2 = add i32 %v0, 1
; CHECK-NEXT: %v3 = icmp slt i32 %v2, %y
; CHECK-NEXT: br i1 %v3, label %b1, label %b2, !llvm.loop !3
; CHECK: b2:                                               ; preds = %middle.block, %b1
; CHECK-NEXT: %v1.lcssa = phi i32 [ %v1, %b1 ], [ %4, %middle.block ]
; CHECK-NEXT: ret i32 %v1.lcssa
; CHECK-NEXT: }
; CHECK: declare i32 @llvm.smax.i32(i32, i32) #0
; CHECK: attributes #0 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
; CHECK: !0 = distinct !{!0, !1, !2}
; CHECK-NEXT: !1 = !{!"llvm.loop.isvectorized", i32 1}
; CHECK-NEXT: !2 = !{!"llvm.loop.unroll.runtime.disable"}
; CHECK-NEXT: !3 = distinct !{!3, !2, !1}

define i32 @f(i32 %x, i32 %y, i32 %z) {
b0:
  br label %b1
b1:
  %v0 = phi i32 [ %x, %b0 ], [ %v2, %b1 ]
  %v1 = mul nsw i32 %z, -2147483648
  %v2 = add i32 %v0, 1
  %v3 = icmp slt i32 %v2, %y
  br i1 %v3, label %b1, label %b2
b2:
  ret i32 %v1
}
