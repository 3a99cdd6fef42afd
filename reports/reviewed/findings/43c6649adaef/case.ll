define <2 x i1> @f(<2 x i1> %x) {
  %v0 = call <2 x i1> @llvm.ctlz.v2i1(<2 x i1> %x, i1 false)
  ret <2 x i1> %v0
}

declare <2 x i1> @llvm.ctlz.v2i1(<2 x i1>, i1)
