define i8 @f(i8 %x, i8 %y) {
  %v0 = call i8 @llvm.fshl.i8(i8 %x, i8 %x, i8 %y)
  %v1 = xor i8 %v0, -1
  ret i8 %v1
}

declare i8 @llvm.fshl.i8(i8, i8, i8)
