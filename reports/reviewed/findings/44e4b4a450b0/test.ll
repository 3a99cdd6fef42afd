; RUN: llc -mtriple=aarch64-linux-gnu -mattr=+sve -O2 -relocation-model=pic %s -o - | FileCheck %s

; FIXME: The output below is wrong.
; For f([0, 1, 0, 0]), 128-bit vectors it gives [0, 0],
; where it should give [0, 1].
; CHECK: f:                                      // @f
; CHECK: mrs	d0, NZCV
; CHECK-NEXT: zip1	v0.4h, v0.4h, v0.4h
; CHECK-NEXT: ret

define <2 x i1> @f(<vscale x 4 x i1> %x) {
  %v0 = call <2 x i1> @llvm.vector.extract.v2i1.nxv4i1(<vscale x 4 x i1> %x, i64 0)
  ret <2 x i1> %v0
}

declare <2 x i1> @llvm.vector.extract.v2i1.nxv4i1(<vscale x 4 x i1>, i64)
