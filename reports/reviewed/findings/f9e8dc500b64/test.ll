; RUN: opt '-passes=instcombine<no-verify-fixpoint>' %s -S | FileCheck %s

; FIXME: The output below is wrong.
; For f(0xDDF42C80, 0x80000000) it gives 0x7F800000,
; where it should give 0xFF800000.
; CHECK: define float @f(float %x, float %y) {
; CHECK-NEXT: %1 = fneg nsz float %x
; CHECK-NEXT: %v1 = fdiv nsz float %1, %y
; CHECK-NEXT: ret float %v1
; CHECK-NEXT: }

define float @f(float %x, float %y) {
  %v0 = fdiv float %x, %y
  %v1 = fneg nsz float %v0
  ret float %v1
}
