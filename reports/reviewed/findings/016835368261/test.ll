; RUN: opt -mtriple=x86_64-linux-gnu -passes=loop-reduce %s -S | FileCheck %s

; FIXME: The output below is wrong.
; For f(16, 0, 1) it gives undefined behaviour,
; where it should give 0.
; CHECK: target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
; CHECK-NEXT: target triple = "x86_64-unknown-linux-gnu"
; CHECK: define i1 @f(i32 %x, i32 %y, i32 %z) {
; CHECK-NEXT: b0:
; CHECK-NEXT: %0 = sub i32 %y, %x
; CHECK-NEXT: br label %b1
; CHECK: b1:                                               ; preds = %b1, %b0
; CHECK-NEXT: %lsr.iv = phi i32 [ %lsr.iv.next, %b1 ], [ %0, %b0 ]
; CHECK-NEXT: %lsr.iv.next = add i32 %lsr.iv, %z
; CHECK-NEXT: %v2 = icmp samesign ne i32 %lsr.iv.next, 0
; CHECK-NEXT: br i1 %v2, label %b1, label %b2
; CHECK: b2:                                               ; preds = %b1
; CHECK-NEXT: %v2.lcssa = phi i1 [ %v2, %b1 ]
; CHECK-NEXT: ret i1 %v2.lcssa
; CHECK-NEXT: }

define i1 @f(i32 %x, i32 %y, i32 %z) {
b0:
  br label %b1
b1:
  %v0 = phi i32 [ %y, %b0 ], [ %v1, %b1 ]
  %v1 = add i32 %v0, %z
  %v2 = icmp samesign ne i32 %v1, %x
  br i1 %v2, label %b1, label %b2
b2:
  ret i1 %v2
}
