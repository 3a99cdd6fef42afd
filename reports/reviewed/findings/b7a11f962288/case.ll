define i32 @f(<1 x i1> %x) {
  %v0 = sext <1 x i1> %x to <1 x i32>
  %v1 = call i32 @llvm.vector.reduce.mul.v1i32(<1 x i32> %v0)
  ret i32 %v1
}

declare i32 @llvm.vector.reduce.mul.v1i32(<1 x i32>)
