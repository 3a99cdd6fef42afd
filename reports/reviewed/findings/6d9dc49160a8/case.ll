define <3 x float> @f(<16 x float> %x, <16 x float> %y, <3 x float> %z, <3 x float> %w) strictfp {
  %v0 = shufflevector <16 x float> %x, <16 x float> %y, <3 x i32> zeroinitializer
  %v1 = call <3 x float> @llvm.experimental.constrained.fsub.v3f32(<3 x float> %v0, <3 x float> %z, metadata !"round.tonearest", metadata !"fpexcept.strict") strictfp
  ret <3 x float> %w
}

declare <3 x float> @llvm.experimental.constrained.fsub.v3f32(<3 x float>, <3 x float>, metadata, metadata)
