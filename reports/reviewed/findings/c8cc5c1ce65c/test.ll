; RUN: llc -mtriple=aarch64-linux-gnu -mattr=+sve -O2 -relocation-model=pic %s -o - | FileCheck %s

; FIXME: The output below is wrong.
; For f([16, 8, 6, 2, 2, 5, 1, 1, 1, 1, 8, 16, 5, 2, 8, 16, 2, 2, 2, 16, 6, 8, 1, 5, 2, 6, 2, 1, 1, 2, 1, 6]), 256-bit vectors it gives [1, 1, 8, 16, 5, 2, 8, 16],
; where it should give [2, 2, 2, 16, 6, 8, 1, 5].
; CHECK: f:                                      // @f
; CHECK: ext	z0.b, z0.b, z0.b, #8
; CHECK: ret

define <8 x i8> @f(<vscale x 16 x i8> %x) {
  %v0 = call <vscale x 4 x i8> @llvm.vector.extract.nxv4i8.nxv16i8(<vscale x 16 x i8> %x, i64 8)
  %v1 = call <8 x i8> @llvm.vector.extract.v8i8.nxv4i8(<vscale x 4 x i8> %v0, i64 0)
  ret <8 x i8> %v1
}

declare <vscale x 4 x i8> @llvm.vector.extract.nxv4i8.nxv16i8(<vscale x 16 x i8>, i64)
declare <8 x i8> @llvm.vector.extract.v8i8.nxv4i8(<vscale x 4 x i8>, i64)
