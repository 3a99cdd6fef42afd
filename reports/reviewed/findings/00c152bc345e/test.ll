; RUN: opt -mtriple=x86_64-linux-gnu -passes=loop-reduce %s -S | FileCheck %s

; FIXME: The output below is wrong.
; For f(7, 1, 1) it gives undefined behaviour,
; where it should give 0.
; CHECK: target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
; CHECK-NEXT: target triple = "x86_64-unknown-linux-gnu"
; CHECK: define i1 @f(i32 %x, i32 %y, i32 %z) {
; CHECK-NEXT: b0:
; CHECK-NEXT: %0 = sub i32 %y, %x
; CHECK-NEXT: br label %b1
; CHECK: b1:                                               ; preds = %b2, %b0
; CHECK-NEXT: %lsr.iv = phi i32 [ %lsr.iv.next, %b2 ], [ %0, %b0 ]
; CHECK-NEXT: %v1 = icmp samesign ne i32 %lsr.iv, 0
; CHECK-NEXT: br i1 %v1, label %b2, label %b3
; CHECK: b2:                                               ; preds = %b1
; CHECK-NEXT: %lsr.iv.next = add i32 %lsr.iv, %z
; CHECK-NEXT: br label %b1
; CHECK: b3:                                               ; preds = %b1
; CHECK-NEXT: %v1.lcssa = phi i1 [ %v1, %b1 ]
; CHECK-NEXT: ret i1 %v1.lcssa
; CHECK-NEXT: }

define i1 @f(i32 %x, i32 %y, i32 %z) {
b0:
  br label %b1
b1:
  %v0 = phi i32 [ %y, %b0 ], [ %v2, %b2 ]
  %v1 = icmp samesign ne i32 %v0, %x
  br i1 %v1, label %b2, label %b3
b2:
  %v2 = add i32 %v0, %z
  br label %b1
b3:
  ret i1 %v1
}
