; RUN: opt '-passes=instcombine<no-verify-fixpoint>' %s -S | FileCheck %s

; FIXME: The output below is wrong.
; For f(0xFF7FFFFF) it gives poison,
; where it should give 0xFF800000.
; CHECK: define float @f(float %x) {
; CHECK-NEXT: %v2 = fadd ninf float %x, %x
; CHECK-NEXT: ret float %v2
; CHECK-NEXT: }

define float @f(float %x) {
  %v0 = fpext float %x to double
  %v1 = fadd ninf double %v0, %v0
  %v2 = fptrunc double %v1 to float
  ret float %v2
}
