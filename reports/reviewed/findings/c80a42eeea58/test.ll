; RUN: not opt -passes=verify %s -S

; This fails until the fault is fixed.

define <vscale x 4 x i32> @f() {
  %v0 = call <vscale x 4 x i32> @llvm.vscale.nxv4i32()
  ret <vscale x 4 x i32> %v0
}

declare <vscale x 4 x i32> @llvm.vscale.nxv4i32()
