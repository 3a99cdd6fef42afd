; RUN: llc -mtriple=x86_64-linux-gnu -O2 -filetype=obj -relocation-model=pic %s -o /dev/null

; This fails until the fault is fixed.

define <2 x double> @f(<2 x double> %x, <2 x i32> %y) strictfp {
  %v0 = call <2 x double> @llvm.experimental.constrained.ldexp.v2f64.v2i32(<2 x double> %x, <2 x i32> %y, metadata !"round.tonearest", metadata !"fpexcept.strict") strictfp
  ret <2 x double> %x
}

declare <2 x double> @llvm.experimental.constrained.ldexp.v2f64.v2i32(<2 x double>, <2 x i32>, metadata, metadata)
