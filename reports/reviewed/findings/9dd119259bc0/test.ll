; RUN: llc -mtriple=x86_64-linux-gnu -O2 -filetype=obj -relocation-model=pic %s -o /dev/null

; This fails until the fault is fixed.

define <2 x float> @f(<2 x float> %x) {
  %v0 = call <2 x float> @llvm.canonicalize.v2f32(<2 x float> %x)
  ret <2 x float> %v0
}

declare <2 x float> @llvm.canonicalize.v2f32(<2 x float>)
