define <3 x i32> @f(<3 x i32> %x) {
  %v0 = call <3 x i32> @llvm.sdiv.fix.v3i32(<3 x i32> %x, <3 x i32> %x, i32 0)
  ret <3 x i32> %v0
}

declare <3 x i32> @llvm.sdiv.fix.v3i32(<3 x i32>, <3 x i32>, i32)
