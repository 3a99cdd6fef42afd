define float @f(float %x, float %y, float %z) {
  %v0 = call float @llvm.fma.f32(float %x, float %y, float %z)
  %v1 = fneg float %v0
  ret float %v1
}

declare float @llvm.fma.f32(float, float, float)
