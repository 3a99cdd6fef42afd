define <16 x half> @f(i33 %x, <16 x half> %y) strictfp {
  %v0 = insertelement <16 x i33> splat (i33 -2), i33 %x, i64 15
  %v1 = or <16 x i33> %v0, splat (i33 -2)
  %v2 = call <16 x half> @llvm.experimental.constrained.sitofp.v16f16.v16i33(<16 x i33> %v1, metadata !"round.tonearest", metadata !"fpexcept.ignore") strictfp
  %v3 = call <16 x half> @llvm.experimental.constrained.fsub.v16f16(<16 x half> %v2, <16 x half> %y, metadata !"round.tonearest", metadata !"fpexcept.ignore") strictfp
  ret <16 x half> %v3
}

declare <16 x half> @llvm.experimental.constrained.sitofp.v16f16.v16i33(<16 x i33>, metadata, metadata)
declare <16 x half> @llvm.experimental.constrained.fsub.v16f16(<16 x half>, <16 x half>, metadata, metadata)
