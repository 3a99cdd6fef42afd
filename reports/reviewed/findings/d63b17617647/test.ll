; RUN: opt -replexitval=always -passes=indvars %s -S | FileCheck %s

; FIXME: The output below is wrong.
; For f() it gives does not end,
; where it should give 12.
; CHECK: define i12 @f() {
; CHECK-NEXT: b0:
; CHECK-NEXT: br label %b1
; CHECK: b1:                                               ; preds = %b1, %b0
; CHECK-NEXT: br i1 true, label %b1, label %b2
; CHECK: b2:                                               ; preds = %b1
; CHECK-NEXT: ret i12 10
; CHECK-NEXT: }

define i12 @f() {
b0:
  br label %b1
b1:
  %v0 = phi i12 [ 11, %b0 ], [ %v3, %b1 ]
  %v1 = phi i12 [ 11, %b0 ], [ %v2, %b1 ]
  %v2 = add nuw i12 %v1, 3
  %v3 = add i12 %v0, 3
  %v4 = icmp ne i12 %v3, 12
  br i1 %v4, label %b1, label %b2
b2:
  ret i12 %v3
}
