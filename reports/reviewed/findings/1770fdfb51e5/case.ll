define i256 @f(<2 x i256> %x) {
  %v0 = call i256 @llvm.vector.reduce.mul.v2i256(<2 x i256> %x)
  ret i256 %v0
}

declare i256 @llvm.vector.reduce.mul.v2i256(<2 x i256>)
