define float @f(float %x) {
  %v0 = call nnan nsz float @llvm.sqrt.f32(float %x)
  %v1 = call float @llvm.fabs.f32(float %v0)
  ret float %v1
}

declare float @llvm.sqrt.f32(float)
declare float @llvm.fabs.f32(float)
