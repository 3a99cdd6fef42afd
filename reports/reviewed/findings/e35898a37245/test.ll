; RUN: opt '-passes=instcombine<no-verify-fixpoint>' %s -S | opt -passes=always-inline,instsimplify -S - | FileCheck %s

; This fails until the fault is fixed.
; CHECK: define float @witness() {
; CHECK-NEXT: ret float 0x7FF8000000000000

define nofpclass(1) float @f(float %x) {
  %v0 = fcmp ogt float %x, 0.0
  %v1 = fneg float %x
  %v2 = select nsz i1 %v0, float %v1, float %x
  ret float %v2
}
define float @witness() {
  %r = call float @f(float 0x7FF8000000000000) alwaysinline
  ret float %r
}
