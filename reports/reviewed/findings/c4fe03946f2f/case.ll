define i256 @f(float %x) {
  %v0 = call i256 @llvm.fptoui.sat.i256.f32(float %x)
  ret i256 %v0
}

declare i256 @llvm.fptoui.sat.i256.f32(float)
