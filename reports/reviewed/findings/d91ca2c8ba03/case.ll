define <2 x i1> @f(<2 x i32> %x) {
  %v0 = icmp ne <2 x i32> %x, %x
  %v1 = call { <2 x i1>, <2 x i1> } @llvm.ssub.with.overflow.v2i1(<2 x i1> %v0, <2 x i1> %v0)
  %v2 = extractvalue { <2 x i1>, <2 x i1> } %v1, 1
  ret <2 x i1> %v2
}

declare { <2 x i1>, <2 x i1> } @llvm.ssub.with.overflow.v2i1(<2 x i1>, <2 x i1>)
