; RUN: llc -mtriple=aarch64-linux-gnu -mattr=+sve -O2 -filetype=obj -relocation-model=pic %s -o /dev/null

; This fails until the fault is fixed.

define <vscale x 1 x i32> @f(<vscale x 1 x i8> %x) {
  %v0 = call <vscale x 1 x i32> @llvm.ucmp.nxv1i32.nxv1i8(<vscale x 1 x i8> %x, <vscale x 1 x i8> %x)
  ret <vscale x 1 x i32> %v0
}

declare <vscale x 1 x i32> @llvm.ucmp.nxv1i32.nxv1i8(<vscale x 1 x i8>, <vscale x 1 x i8>)
