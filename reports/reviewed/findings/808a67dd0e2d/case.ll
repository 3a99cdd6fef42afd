define <2 x i8> @f(<2 x i8> %x) {
  %v0 = call <2 x i8> @llvm.smin.v2i8(<2 x i8> zeroinitializer, <2 x i8> %x)
  %v1 = call <2 x i8> @llvm.smin.v2i8(<2 x i8> <i8 undef, i8 0>, <2 x i8> %v0)
  ret <2 x i8> %v1
}

declare <2 x i8> @llvm.smin.v2i8(<2 x i8>, <2 x i8>)
