; RUN: opt -mtriple=x86_64-linux-gnu -passes=indvars %s -S | FileCheck %s

; FIXME: The output below is wrong.
; For f(-4, 2, 2) it gives undefined behaviour,
; where it should give -4.
; CHECK: target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
; CHECK-NEXT: target triple = "x86_64-unknown-linux-gnu"
; CHECK: define i33 @f(i33 %x, i33 range(i33 1, 2) %y, i33 %z) {
; CHECK-NEXT: b0:
; CHECK-NEXT: br label %b1
; CHECK: b1:                                               ; preds = %b2, %b0
; CHECK-NEXT: br i1 false, label %b2, label %b3
; CHECK: b2:                                               ; preds = %b1
; CHECK-NEXT: br label %b1
; CHECK: b3:                                               ; preds = %b1
; CHECK-NEXT: %umax = call i33 @llvm.umax.i33(i33 %z, i33 %x)
; CHECK-NEXT: %0 = sub i33 %umax, %x
; CHECK-NEXT: %umin = call i33 @llvm.umin.i33(i33 %0, i33 1)
; CHECK-NEXT: %1 = sub i33 %0, %umin
; CHECK-NEXT: %2 = udiv i33 %1, %y
; CHECK-NEXT: %3 = add i33 %umin, %2
; CHECK-NEXT: %4 = mul i33 %y, %3
; CHECK-NEXT: %5 = add i33 %x, %4
; CHECK-NEXT: ret i33 %5
; CHECK-NEXT: }
; CHECK: declare i33 @llvm.umax.i33(i33, i33) #0
; CHECK: declare i33 @llvm.umin.i33(i33, i33) #0
; CHECK: attributes #0 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

define i33 @f(i33 %x, i33 range(i33 1, 2) %y, i33 %z) {
b0:
  br label %b1
b1:
  %v0 = phi i33 [ %x, %b0 ], [ %v2, %b2 ]
  %v1 = icmp ult i33 %v0, %z
  br i1 %v1, label %b2, label %b3
b2:
  %v2 = add i33 %v0, %y
  br label %b1
b3:
  ret i33 %v0
}
