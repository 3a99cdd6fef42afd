; RUN: not opt -passes=verify %s -S

; This fails until the fault is fixed.

define float @f(float %x, float %y) {
  %v0 = call float @llvm.experimental.constrained.minimum.f32(float %y, float %x, metadata !"fpexcept.ignore")
  ret float %v0
}

declare float @llvm.experimental.constrained.minimum.f32(float, float, metadata)
