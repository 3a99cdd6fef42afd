define float @f(float %x, float %y) {
  %v0 = call nsz float @llvm.minimum.f32(float %x, float %y)
  %v1 = call float @llvm.minimum.f32(float %v0, float %x)
  ret float %v1
}

declare float @llvm.minimum.f32(float, float)
