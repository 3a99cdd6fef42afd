; RUN: not opt -passes=verify %s -S

; This fails until the fault is fixed.

define <vscale x 4 x i1> @f(<vscale x 4 x i32> %x, <vscale x 4 x i32> %y) {
  %v0 = call <vscale x 4 x i1> @llvm.get.active.lane.mask.nxv4i1.nxv4i32(<vscale x 4 x i32> %x, <vscale x 4 x i32> %y)
  ret <vscale x 4 x i1> %v0
}

declare <vscale x 4 x i1> @llvm.get.active.lane.mask.nxv4i1.nxv4i32(<vscale x 4 x i32>, <vscale x 4 x i32>)
