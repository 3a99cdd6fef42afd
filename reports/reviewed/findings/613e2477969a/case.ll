define <2 x i1> @f() {
  %v0 = call <2 x i1> @llvm.get.active.lane.mask.v2i1.i64(i64 -1, i64 1)
  ret <2 x i1> %v0
}

declare <2 x i1> @llvm.get.active.lane.mask.v2i1.i64(i64, i64)
