; RUN: opt '-passes=instcombine<no-verify-fixpoint>' %s -S | opt -passes=always-inline,instsimplify -S - | FileCheck %s

; This fails until the fault is fixed.
; CHECK: define float @witness() {
; CHECK-NEXT: ret float 0.000000e+00

define float @f(float %x) {
  %v0 = call float @llvm.ldexp.f32.i32(float %x, i32 -1213726720)
  %v1 = call float @llvm.ldexp.f32.i32(float %v0, i32 -1213726720)
  ret float %v1
}

declare float @llvm.ldexp.f32.i32(float, i32)
define float @witness() {
  %r = call float @f(float 0x3FD410E0C0000000) alwaysinline
  ret float %r
}
