; RUN: llc -mtriple=x86_64-linux-gnu -mattr=+avx2,+fma,+f16c -O2 -filetype=obj -relocation-model=pic %s -o /dev/null

; This fails until the fault is fixed.

define <16 x half> @f(<16 x float> %x) strictfp {
  %v0 = call <16 x half> @llvm.experimental.constrained.fptrunc.v16f16.v16f32(<16 x float> %x, metadata !"round.tonearest", metadata !"fpexcept.ignore") strictfp
  ret <16 x half> %v0
}

declare <16 x half> @llvm.experimental.constrained.fptrunc.v16f16.v16f32(<16 x float>, metadata, metadata)
