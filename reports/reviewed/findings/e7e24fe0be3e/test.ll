; RUN: llc -mtriple=aarch64-linux-gnu -O2 -filetype=obj -relocation-model=pic %s -o /dev/null

; This fails until the fault is fixed.

define <3 x float> @f(<3 x double> %x, <3 x double> %y, <3 x double> %z, <3 x float> %w) strictfp {
  %v0 = call <3 x double> @llvm.experimental.constrained.fma.v3f64(<3 x double> %x, <3 x double> %y, <3 x double> %z, metadata !"round.tonearest", metadata !"fpexcept.strict") strictfp
  ret <3 x float> %w
}

declare <3 x double> @llvm.experimental.constrained.fma.v3f64(<3 x double>, <3 x double>, <3 x double>, metadata, metadata)
