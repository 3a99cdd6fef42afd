; RUN: opt '-passes=instcombine<no-verify-fixpoint>' %s -S | FileCheck %s

; FIXME: The output below is wrong.
; For f(0, 0x7F800000) it gives poison,
; where it should give 0.
; CHECK: define i1 @f(i1 %x, float %y) {
; CHECK-NEXT: b0:
; CHECK-NEXT: br i1 %x, label %b1, label %b2
; CHECK: b1:                                               ; preds = %b0
; CHECK-NEXT: br label %b3
; CHECK: b2:                                               ; preds = %b0
; CHECK-NEXT: %0 = fcmp ninf ole float %y, 0.000000e+00
; CHECK-NEXT: br label %b3
; CHECK: b3:                                               ; preds = %b2, %b1
; CHECK-NEXT: %v0 = phi i1 [ true, %b1 ], [ %0, %b2 ]
; CHECK-NEXT: call void @use.i1(i1 %v0)
; CHECK-NEXT: ret i1 %v0
; CHECK-NEXT: }
; CHECK: declare void @use.i1(i1)

define i1 @f(i1 %x, float %y) {
b0:
  br i1 %x, label %b1, label %b2
b1:
  br label %b3
b2:
  br label %b3
b3:
  %v0 = phi float [ 0.0, %b1 ], [ %y, %b2 ]
  %v1 = fcmp ole float %v0, -0.0
  %v2 = fcmp ninf ole float %v0, -0.0
  call void @use.i1(i1 %v2)
  ret i1 %v1
}

declare void @use.i1(i1)
