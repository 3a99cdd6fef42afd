define <16 x i16> @f(<16 x i16> %x, <16 x i16> %y) {
  %v0 = call <16 x i16> @llvm.sdiv.fix.v16i16(<16 x i16> %y, <16 x i16> %x, i32 1)
  ret <16 x i16> %v0
}

declare <16 x i16> @llvm.sdiv.fix.v16i16(<16 x i16>, <16 x i16>, i32)
