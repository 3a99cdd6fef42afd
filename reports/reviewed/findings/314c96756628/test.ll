; RUN: opt '-passes=instcombine<no-verify-fixpoint>' %s -S | FileCheck %s

; FIXME: The output below is wrong.
; For f(0xFF800000) it gives poison,
; where it should give nan.
; CHECK: define float @f(float %x) {
; CHECK-NEXT: %1 = fsub ninf float %x, %x
; CHECK-NEXT: %v1 = fadd ninf float %1, 0.000000e+00
; CHECK-NEXT: ret float %v1
; CHECK-NEXT: }

define float @f(float %x) {
  %v0 = fsub float %x, %x
  %v1 = fsub ninf float 0.0, %v0
  ret float %v1
}
