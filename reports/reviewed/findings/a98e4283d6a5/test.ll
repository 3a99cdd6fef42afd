; RUN: llc -mtriple=aarch64-linux-gnu -mattr=+sve -O2 -relocation-model=pic %s -o - | FileCheck %s

; FIXME: The output below is wrong.
; For f([0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]), 128-bit vectors it gives 1,
; where it should give 0.
; CHECK: f:                                      // @f
; CHECK: ptrues	p0.b
; CHECK-NEXT: cset	w0, ne
; CHECK-NEXT: ret

define i1 @f(<vscale x 16 x i1> %x) {
  %v0 = call i1 @llvm.aarch64.sve.ptest.any.nxv16i1(<vscale x 16 x i1> %x, <vscale x 16 x i1> splat (i1 true))
  ret i1 %v0
}

declare i1 @llvm.aarch64.sve.ptest.any.nxv16i1(<vscale x 16 x i1>, <vscale x 16 x i1>)
