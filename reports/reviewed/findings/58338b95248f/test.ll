; RUN: llc -mtriple=aarch64-linux-gnu -mattr=+sve -O2 -filetype=obj -relocation-model=pic %s -o /dev/null

; This fails until the fault is fixed.

define <vscale x 4 x i32> @f(<vscale x 4 x i1> %x, <vscale x 4 x i1> %y) {
  %v0 = call <vscale x 4 x i32> @llvm.scmp.nxv4i32.nxv4i1(<vscale x 4 x i1> %x, <vscale x 4 x i1> %y)
  ret <vscale x 4 x i32> %v0
}

declare <vscale x 4 x i32> @llvm.scmp.nxv4i32.nxv4i1(<vscale x 4 x i1>, <vscale x 4 x i1>)
