define <2 x i8> @f(<2 x float> %x, i8 %y) strictfp {
  %v0 = call <2 x i8> @llvm.experimental.constrained.fptoui.v2i8.v2f32(<2 x float> %x, metadata !"fpexcept.ignore") strictfp
  %v1 = insertelement <2 x i8> %v0, i8 %y, i32 0
  ret <2 x i8> %v1
}

declare <2 x i8> @llvm.experimental.constrained.fptoui.v2i8.v2f32(<2 x float>, metadata)
