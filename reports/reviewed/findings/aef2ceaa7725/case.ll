define float @f(float %x, i64 %y) {
  %v0 = call float @llvm.ldexp.f32.i64(float %x, i64 %y)
  ret float %v0
}

declare float @llvm.ldexp.f32.i64(float, i64)
