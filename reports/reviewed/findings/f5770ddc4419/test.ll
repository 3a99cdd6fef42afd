; RUN: llc -mtriple=aarch64-linux-gnu -mattr=+sve -O2 -relocation-model=pic %s -o - | FileCheck %s

; FIXME: The output below is wrong.
; For f([0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]), 256-bit vectors it gives 0,
; where it should give 1.
; CHECK: f:                                      // @f
; CHECK: pfirst	p1.b, p0, p1.b
; CHECK-NEXT: cset	w0, ne
; CHECK-NEXT: ret

define i1 @f(<vscale x 16 x i1> %x, <vscale x 16 x i1> %y) {
  %v0 = call <vscale x 16 x i1> @llvm.aarch64.sve.pfirst.nxv16i1(<vscale x 16 x i1> %x, <vscale x 16 x i1> %y)
  %v1 = call i1 @llvm.vector.reduce.or.nxv16i1(<vscale x 16 x i1> %v0)
  ret i1 %v1
}

declare <vscale x 16 x i1> @llvm.aarch64.sve.pfirst.nxv16i1(<vscale x 16 x i1>, <vscale x 16 x i1>)
declare i1 @llvm.vector.reduce.or.nxv16i1(<vscale x 16 x i1>)
