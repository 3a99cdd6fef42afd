define i8 @f(i8 %x, i8 %y) {
  %v0 = call i8 @llvm.umin.i8(i8 %x, i8 undef)
  %v1 = xor i8 %v0, %y
  ret i8 %v1
}

declare i8 @llvm.umin.i8(i8, i8)
