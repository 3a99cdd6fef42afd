; RUN: llc -mtriple=aarch64-linux-gnu -O2 -relocation-model=pic %s -o - | FileCheck %s

; FIXME: The output below is wrong.
; For f([5, 5, 5, 5]), rounding nearest it gives [0x0000, 0x0000, 0x0000, 0x0000],
; where it should give [0x4500, 0x4500, 0x4500, 0x4500].
; CHECK: f:                                      // @f
; CHECK: sbfx	x8, x1, #0, #33
; CHECK-NEXT: sbfx	x9, x0, #0, #33
; CHECK-NEXT: scvtf	s0, x8
; CHECK-NEXT: scvtf	s1, x9
; CHECK-NEXT: sbfx	x8, x2, #0, #33
; CHECK-NEXT: scvtf	s2, x8
; CHECK-NEXT: sbfx	x8, x3, #0, #33
; CHECK-NEXT: fcvt	h0, s0
; CHECK-NEXT: fcvt	h1, s1
; CHECK-NEXT: mov	v1.h[1], v0.h[0]
; CHECK-NEXT: fcvt	h0, s2
; CHECK-NEXT: scvtf	s2, x8
; CHECK-NEXT: mov	v1.h[2], v0.h[0]
; CHECK-NEXT: fcvt	h0, s2
; CHECK-NEXT: mov	v1.h[3], v0.h[0]
; CHECK-NEXT: mrs	q0, NZCV
; CHECK-NEXT: fcvtn	v0.4h, v0.4s
; CHECK-NEXT: ret

define <4 x half> @f(<4 x i33> %x) strictfp {
  %v0 = call <4 x half> @llvm.experimental.constrained.sitofp.v4f16.v4i33(<4 x i33> %x, metadata !"round.tonearest", metadata !"fpexcept.ignore") strictfp
  ret <4 x half> %v0
}

declare <4 x half> @llvm.experimental.constrained.sitofp.v4f16.v4i33(<4 x i33>, metadata, metadata)
