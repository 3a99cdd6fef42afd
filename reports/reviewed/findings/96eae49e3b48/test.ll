; RUN: llc -mtriple=aarch64-linux-gnu -mattr=+sve -O2 -filetype=obj -relocation-model=pic %s -o /dev/null

; This fails until the fault is fixed.

define <vscale x 16 x i1> @f(<vscale x 16 x i1> %x, <vscale x 3 x i1> %y) {
  %v0 = call <vscale x 16 x i1> @llvm.vector.insert.nxv16i1.nxv3i1(<vscale x 16 x i1> %x, <vscale x 3 x i1> %y, i64 0)
  ret <vscale x 16 x i1> %v0
}

declare <vscale x 16 x i1> @llvm.vector.insert.nxv16i1.nxv3i1(<vscale x 16 x i1>, <vscale x 3 x i1>, i64)
