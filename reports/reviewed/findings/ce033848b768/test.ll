; RUN: opt -passes=licm %s -S | FileCheck %s

; FIXME: The output below is wrong.
; For f(5, 0) it gives undefined behaviour,
; where it should give 0.
; CHECK: define i32 @f(i32 %x, i32 %y) {
; CHECK-NEXT: b0:
; CHECK-NEXT: br label %b1
; CHECK: b1:                                               ; preds = %b1, %b0
; CHECK-NEXT: %v0 = phi i32 [ %x, %b0 ], [ %y, %b1 ]
; CHECK-NEXT: %v2 = icmp samesign slt i32 %v0, -1
; CHECK-NEXT: br i1 %v2, label %b1, label %b2
; CHECK: b2:                                               ; preds = %b1
; CHECK-NEXT: ret i32 %y
; CHECK-NEXT: }

define i32 @f(i32 %x, i32 %y) {
b0:
  br label %b1
b1:
  %v0 = phi i32 [ %x, %b0 ], [ %y, %b1 ]
  %v1 = add nsw i32 %v0, 1
  %v2 = icmp samesign slt i32 %v1, 0
  br i1 %v2, label %b1, label %b2
b2:
  ret i32 %y
}
