define nofpclass(60) float @f(float %x) {
  %v0 = fmul float %x, 2.0
  %v1 = call float @llvm.copysign.f32(float %v0, float -1.0)
  ret float %v1
}

declare float @llvm.copysign.f32(float, float)
