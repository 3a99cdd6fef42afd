; RUN: opt -mtriple=aarch64-linux-gnu -mattr=+sve2 -passes=verify %s -S

; This fails until the fault is fixed.

define <24 x float> @f(<vscale x 4 x float> %x) {
  %v0 = call <24 x float> @llvm.vector.extract.v24f32.nxv4f32(<vscale x 4 x float> %x, i64 8589934584)
  ret <24 x float> %v0
}

declare <24 x float> @llvm.vector.extract.v24f32.nxv4f32(<vscale x 4 x float>, i64)
