define float @f(float %x) {
  %v0 = call float @llvm.copysign.f32(float %x, float 0.0)
  %v1 = call float @llvm.minimum.f32(float %v0, float 0.0)
  %v2 = call float @llvm.copysign.f32(float %v1, float 0.0)
  ret float %v2
}

declare float @llvm.copysign.f32(float, float)
declare float @llvm.minimum.f32(float, float)
