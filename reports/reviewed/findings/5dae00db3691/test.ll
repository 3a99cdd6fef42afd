; RUN: llc -mtriple=aarch64-linux-gnu -O2 -relocation-model=pic %s -o - | FileCheck %s

; FIXME: The output below is wrong.
; For f([0xBF800000, 0x40000000, 0x40E00000, 0x40400000, 0x3F000000, 0x00000000, 0x40000000, 0x3F800000, 0x40000000, 0x40E00000, 0x40400000, 0x00000000, 0x3F000000, 0x00000000, 0x40E00000, 0x40E00000]), rounding nearest it gives [-1, 2147483647, 7, 3, 0, 0, 2, 1, 2, 7, 3, 0, 0, 0, 7, 7],
; where it should give [poison, 2, 7, 3, 0, 0, 2, 1, 2, 7, 3, 0, 0, 0, 7, 7].
; CHECK: f:                                      // @f
; CHECK: fcvtl	v4.2d, v2.2s
; CHECK-NEXT: fcvtl2	v5.2d, v3.4s
; CHECK-NEXT: fcvtl	v3.2d, v3.2s
; CHECK-NEXT: fcvtl2	v6.2d, v1.4s
; CHECK-NEXT: fcvtl2	v2.2d, v2.4s
; CHECK-NEXT: fcvtl	v16.2d, v1.2s
; CHECK-NEXT: fcvtl	v7.2d, v0.2s
; CHECK-NEXT: fcvtzs	v4.2d, v4.2d
; CHECK-NEXT: fcvtzs	v3.2d, v3.2d
; CHECK-NEXT: fcvtzs	v5.2d, v5.2d
; CHECK-NEXT: fcvtzs	v1.2d, v6.2d
; CHECK-NEXT: fcvtzs	v2.2d, v2.2d
; CHECK-NEXT: fcvtl2	v6.2d, v0.4s
; CHECK-NEXT: fcvtzs	v0.2d, v7.2d
; CHECK-NEXT: fcvtzs	v7.2d, v16.2d
; CHECK-NEXT: mov	x9, v4.d[1]
; CHECK-NEXT: fmov	x12, d4
; CHECK-NEXT: mov	x13, v3.d[1]
; CHECK-NEXT: mov	x11, v1.d[1]
; CHECK-NEXT: mov	x10, v5.d[1]
; CHECK-NEXT: mov	x14, v2.d[1]
; CHECK-NEXT: fcvtzs	v4.2d, v6.2d
; CHECK-NEXT: mov	x17, v7.d[1]
; CHECK-NEXT: mov	x15, v0.d[1]
; CHECK-NEXT: orr	x12, x12, x9, lsl #33
; CHECK-NEXT: lsr	x0, x13, #27
; CHECK-NEXT: lsr	x9, x9, #31
; CHECK-NEXT: lsr	x18, x11, #25
; CHECK-NEXT: lsr	x16, x10, #25
; CHECK-NEXT: lsr	x1, x14, #29
; CHECK-NEXT: stur	x12, [x8, #33]
; CHECK-NEXT: fmov	x12, d5
; CHECK-NEXT: strb	w18, [x8, #32]
; CHECK-NEXT: fmov	x18, d3
; CHECK-NEXT: strb	w16, [x8, #65]
; CHECK-NEXT: mov	x16, v4.d[1]
; CHECK-NEXT: orr	x12, x0, x12, lsl #6
; CHECK-NEXT: fmov	x0, d2
; CHECK-NEXT: orr	x18, x1, x18, lsl #4
; CHECK-NEXT: lsr	x1, x17, #27
; CHECK-NEXT: orr	x10, x12, x10, lsl #39
; CHECK-NEXT: fmov	x12, d1
; CHECK-NEXT: orr	x9, x9, x0, lsl #2
; CHECK-NEXT: orr	x13, x18, x13, lsl #37
; CHECK-NEXT: lsr	x18, x16, #29
; CHECK-NEXT: stur	x10, [x8, #57]
; CHECK-NEXT: fmov	x10, d7
; CHECK-NEXT: orr	x9, x9, x14, lsl #35
; CHECK-NEXT: orr	x12, x1, x12, lsl #6
; CHECK-NEXT: stur	x13, [x8, #49]
; CHECK-NEXT: lsr	x13, x15, #31
; CHECK-NEXT: stur	x9, [x8, #41]
; CHECK-NEXT: fmov	x9, d4
; CHECK-NEXT: orr	x11, x12, x11, lsl #39
; CHECK-NEXT: fmov	x12, d0
; CHECK-NEXT: orr	x10, x18, x10, lsl #4
; CHECK-NEXT: orr	x9, x13, x9, lsl #2
; CHECK-NEXT: orr	x10, x10, x17, lsl #37
; CHECK-NEXT: orr	x12, x12, x15, lsl #33
; CHECK-NEXT: orr	x9, x9, x16, lsl #35
; CHECK-NEXT: stp	x10, x11, [x8, #16]
; CHECK-NEXT: stp	x12, x9, [x8]
; CHECK-NEXT: ret

define <16 x i33> @f(<16 x float> %x) strictfp {
  %v0 = call <16 x i33> @llvm.experimental.constrained.fptoui.v16i33.v16f32(<16 x float> %x, metadata !"fpexcept.ignore") strictfp
  ret <16 x i33> %v0
}

declare <16 x i33> @llvm.experimental.constrained.fptoui.v16i33.v16f32(<16 x float>, metadata)
