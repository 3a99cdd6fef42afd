; RUN: llc -mtriple=aarch64-linux-gnu -mattr=+sve -O2 -filetype=obj -relocation-model=pic %s -o /dev/null

; This fails until the fault is fixed.

define <vscale x 1 x i1> @f(<vscale x 1 x i1> %x) {
  %v0 = call <vscale x 1 x i1> @llvm.vector.reverse.nxv1i1(<vscale x 1 x i1> %x)
  ret <vscale x 1 x i1> %v0
}

declare <vscale x 1 x i1> @llvm.vector.reverse.nxv1i1(<vscale x 1 x i1>)
