define float @f() {
  %v0 = call float @llvm.ldexp.f32.i64(float 1.0, i64 -9223372036854774795)
  ret float %v0
}

declare float @llvm.ldexp.f32.i64(float, i64)
