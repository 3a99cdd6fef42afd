; RUN: llc -mtriple=aarch64-linux-gnu -mattr=+sve -O2 -filetype=obj -relocation-model=pic %s -o /dev/null

; This fails until the fault is fixed.

define <vscale x 2 x half> @f(<2 x half> %x, <vscale x 2 x half> %y) {
  %v0 = call <vscale x 2 x half> @llvm.vector.insert.nxv2f16.v2f16(<vscale x 2 x half> %y, <2 x half> %x, i64 0)
  ret <vscale x 2 x half> %v0
}

declare <vscale x 2 x half> @llvm.vector.insert.nxv2f16.v2f16(<vscale x 2 x half>, <2 x half>, i64)
