; RUN: opt '-passes=instcombine<no-verify-fixpoint>' %s -S | FileCheck %s

; FIXME: The output below is wrong.
; For f(0x7F800000) it gives poison,
; where it should give nan.
; CHECK: define float @f(float %x) {
; CHECK-NEXT: %1 = fneg ninf float %x
; CHECK-NEXT: %v1 = fdiv ninf float %1, %x
; CHECK-NEXT: ret float %v1
; CHECK-NEXT: }

define float @f(float %x) {
  %v0 = fdiv float %x, %x
  %v1 = fdiv ninf float %v0, -1.0
  ret float %v1
}
