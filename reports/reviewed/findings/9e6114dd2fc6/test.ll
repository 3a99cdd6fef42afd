; RUN: llc -mtriple=aarch64-linux-gnu -O2 -filetype=obj -relocation-model=pic %s -o /dev/null

; This fails until the fault is fixed.

define <1 x half> @f(<1 x half> %x, <1 x i32> %y) {
  %v0 = call <1 x half> @llvm.ldexp.v1f16.v1i32(<1 x half> %x, <1 x i32> %y)
  ret <1 x half> %v0
}

declare <1 x half> @llvm.ldexp.v1f16.v1i32(<1 x half>, <1 x i32>)
