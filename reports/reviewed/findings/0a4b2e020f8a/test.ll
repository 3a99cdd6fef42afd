; RUN: not opt -passes=verify %s -S

; This fails until the fault is fixed.

define <vscale x 4 x i32> @f(<2 x i32> %x) {
  %v0 = call <vscale x 4 x i32> @llvm.vector.extract.nxv4i32.v2i32(<2 x i32> %x, i64 0)
  ret <vscale x 4 x i32> %v0
}

declare <vscale x 4 x i32> @llvm.vector.extract.nxv4i32.v2i32(<2 x i32>, i64)
