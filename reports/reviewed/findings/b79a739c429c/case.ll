define i128 @f(half %x) {
  %v0 = call i128 @llvm.fptoui.sat.i128.f16(half %x)
  ret i128 %v0
}

declare i128 @llvm.fptoui.sat.i128.f16(half)
