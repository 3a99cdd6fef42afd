; RUN: opt '-passes=instcombine<no-verify-fixpoint>' %s -S | opt -passes=always-inline,instsimplify -S - | FileCheck %s

; This fails until the fault is fixed.
; CHECK: define float @witness() {
; CHECK-NEXT: ret float 0xFFF8000000000000

define nofpclass(60) float @f(float %x) {
  %v0 = fmul float %x, 2.0
  %v1 = call float @llvm.copysign.f32(float %v0, float -1.0)
  ret float %v1
}

declare float @llvm.copysign.f32(float, float)
define float @witness() {
  %r = call float @f(float 0xFFF8000000000000) alwaysinline
  ret float %r
}
