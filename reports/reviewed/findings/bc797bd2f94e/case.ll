define i12 @f(i12 %x) {
  %v0 = call i12 @llvm.bitreverse.i12(i12 %x)
  ret i12 %v0
}

declare i12 @llvm.bitreverse.i12(i12)
