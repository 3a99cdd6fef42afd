define <4 x i32> @f(<4 x float> %x) strictfp {
  %v0 = call nnan nsz <4 x float> @llvm.experimental.constrained.fsub.v4f32(<4 x float> %x, <4 x float> zeroinitializer, metadata !"round.dynamic", metadata !"fpexcept.strict") strictfp
  %v1 = call <4 x i32> @llvm.experimental.constrained.fptoui.v4i32.v4f32(<4 x float> %v0, metadata !"fpexcept.ignore") strictfp
  ret <4 x i32> %v1
}

declare <4 x float> @llvm.experimental.constrained.fsub.v4f32(<4 x float>, <4 x float>, metadata, metadata)
declare <4 x i32> @llvm.experimental.constrained.fptoui.v4i32.v4f32(<4 x float>, metadata)
