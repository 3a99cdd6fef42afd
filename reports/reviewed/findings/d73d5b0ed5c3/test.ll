; RUN: llc -mtriple=x86_64-linux-gnu -O2 -filetype=obj -relocation-model=pic %s -o /dev/null

; This fails until the fault is fixed.

define float @f(float %x) strictfp {
  %v0 = call float @llvm.experimental.constrained.minimum.f32(float %x, float %x, metadata !"fpexcept.strict") strictfp
  ret float %x
}

declare float @llvm.experimental.constrained.minimum.f32(float, float, metadata)
