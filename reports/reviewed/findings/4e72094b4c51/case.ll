define <2 x half> @f(<2 x half> %x, <2 x i32> %y) {
  %v0 = call <2 x half> @llvm.ldexp.v2f16.v2i32(<2 x half> %x, <2 x i32> %y)
  ret <2 x half> %v0
}

declare <2 x half> @llvm.ldexp.v2f16.v2i32(<2 x half>, <2 x i32>)
