define <4 x i32> @f(<4 x i32> %x, <4 x i32> %y) {
  %v0 = call <4 x i32> @llvm.fshl.v4i32(<4 x i32> %y, <4 x i32> %x, <4 x i32> <i32 0, i32 0, i32 poison, i32 0>)
  ret <4 x i32> %v0
}

declare <4 x i32> @llvm.fshl.v4i32(<4 x i32>, <4 x i32>, <4 x i32>)
