define i1 @f(float %x) {
  %v0 = call i1 @llvm.lround.i1.f32(float %x)
  ret i1 %v0
}

declare i1 @llvm.lround.i1.f32(float)
