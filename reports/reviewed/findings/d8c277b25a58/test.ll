; RUN: llc -mtriple=aarch64-linux-gnu -O2 -filetype=obj -relocation-model=pic %s -o /dev/null

; This fails until the fault is fixed.

define <8 x half> @f(<8 x half> %x, <8 x i32> %y) strictfp {
  %v0 = call <8 x half> @llvm.experimental.constrained.ldexp.v8f16.v8i32(<8 x half> %x, <8 x i32> %y, metadata !"round.tonearest", metadata !"fpexcept.strict") strictfp
  ret <8 x half> %x
}

declare <8 x half> @llvm.experimental.constrained.ldexp.v8f16.v8i32(<8 x half>, <8 x i32>, metadata, metadata)
