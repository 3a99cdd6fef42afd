; RUN: opt '-passes=instcombine<no-verify-fixpoint>' %s -S | FileCheck %s

; FIXME: The output below is wrong.
; For f(0xFF800000) it gives poison,
; where it should give 0xBF800000.
; CHECK: define float @f(float %x) {
; CHECK-NEXT: %v1 = fcmp ogt float %x, 0.000000e+00
; CHECK-NEXT: %v2 = select ninf i1 %v1, float 0.000000e+00, float %x
; CHECK-NEXT: %.inv = fcmp nnan oge float %v2, -1.000000e+00
; CHECK-NEXT: %v31 = select nnan i1 %.inv, float %v2, float -1.000000e+00
; CHECK-NEXT: ret float %v31
; CHECK-NEXT: }

define float @f(float %x) {
  %v0 = fcmp nnan olt float %x, -1.0
  %v1 = fcmp ogt float %x, 0.0
  %v2 = select ninf i1 %v1, float 0.0, float %x
  %v3 = select i1 %v0, float -1.0, float %v2
  ret float %v3
}
