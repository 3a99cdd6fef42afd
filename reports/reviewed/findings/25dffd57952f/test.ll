; RUN: not opt -passes=verify %s -S

; This fails until the fault is fixed.

define <2 x i32> @f(float %x) {
  %v0 = call <2 x i32> @llvm.fptoui.sat.v2i32.f32(float %x)
  ret <2 x i32> %v0
}

declare <2 x i32> @llvm.fptoui.sat.v2i32.f32(float)
