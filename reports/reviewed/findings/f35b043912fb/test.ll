; RUN: llc -mtriple=aarch64-linux-gnu -mattr=+sve -O2 -filetype=obj -relocation-model=pic %s -o /dev/null

; This fails until the fault is fixed.

define <vscale x 3 x i8> @f(<vscale x 3 x i8> %x) {
  %v0 = call <vscale x 3 x i8> @llvm.vector.reverse.nxv3i8(<vscale x 3 x i8> %x)
  ret <vscale x 3 x i8> %v0
}

declare <vscale x 3 x i8> @llvm.vector.reverse.nxv3i8(<vscale x 3 x i8>)
