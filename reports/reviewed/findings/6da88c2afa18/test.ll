; RUN: llc -mtriple=aarch64-linux-gnu -O2 -filetype=obj -relocation-model=pic %s -o /dev/null

; This fails until the fault is fixed.

define <16 x float> @f(<16 x float> %x, <16 x float> %y, <3 x float> %z, <16 x float> %w, <3 x float> %a4) {
  %v0 = call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %w, <16 x float> %x, <16 x float> %y)
  %v1 = shufflevector <3 x float> %z, <3 x float> %a4, <16 x i32> zeroinitializer
  %v2 = fdiv <16 x float> %v1, %v0
  ret <16 x float> %v2
}

declare <16 x float> @llvm.fmuladd.v16f32(<16 x float>, <16 x float>, <16 x float>)
