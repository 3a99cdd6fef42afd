; RUN: llc -mtriple=aarch64-linux-gnu -O2 -filetype=obj -relocation-model=pic %s -o /dev/null

; This fails until the fault is fixed.

define <1 x double> @f(<1 x double> %x) {
  %v0 = call <1 x double> @llvm.canonicalize.v1f64(<1 x double> %x)
  ret <1 x double> %v0
}

declare <1 x double> @llvm.canonicalize.v1f64(<1 x double>)
