; RUN: opt '-passes=instcombine<no-verify-fixpoint>' %s -S | FileCheck %s

; FIXME: The output below is wrong.
; For f(0x7FC00000) it gives poison,
; where it should give nan.
; CHECK: define float @f(float nofpclass(inf) %x) {
; CHECK-NEXT: %v0 = frem nnan float %x, 1.000000e+00
; CHECK-NEXT: ret float %v0
; CHECK-NEXT: }
; CHECK: declare float @fmodf(float, float)

define float @f(float nofpclass(516) %x) {
  %v0 = call float @fmodf(float %x, float 1.0)
  ret float %v0
}

declare float @fmodf(float, float)
