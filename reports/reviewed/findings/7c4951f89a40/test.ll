; RUN: llc -mtriple=aarch64-linux-gnu -mattr=+sve -O2 -relocation-model=pic %s -o - | FileCheck %s

; FIXME: The output below is wrong.
; For f([0x00000000, 0xBF800000], [0x00000000, 0x00000000, 0x00000000, 0x00000000]), 128-bit vectors it gives the compiled code makes a bad memory access,
; where it should give [poison, poison].
; CHECK: f:                                      // @f
; CHECK: str	x29, [sp, #-16]!                // 8-byte Folded Spill
; CHECK-NEXT: addvl	sp, sp, #-1
; CHECK: cntd	x8
; CHECK-NEXT: ptrue	p0.d
; CHECK-NEXT: addpl	x9, sp, #4
; CHECK-NEXT: subs	x8, x8, #4
; CHECK-NEXT: csel	x8, xzr, x8, lo
; CHECK-NEXT: st1w	{ z0.d }, p0, [sp, #1, mul vl]
; CHECK-NEXT: cmp	x8, #0
; CHECK-NEXT: csel	x8, x8, xzr, lo
; CHECK-NEXT: lsl	x8, x8, #2
; CHECK-NEXT: str	q1, [x9, x8]
; CHECK-NEXT: ld1w	{ z0.d }, p0/z, [sp, #1, mul vl]
; CHECK-NEXT: addvl	sp, sp, #1
; CHECK-NEXT: ldr	x29, [sp], #16                  // 8-byte Folded Reload
; CHECK-NEXT: ret

define <vscale x 2 x float> @f(<vscale x 2 x float> %x, <4 x float> %y) {
  %v0 = call <vscale x 2 x float> @llvm.vector.insert.nxv2f32.v4f32(<vscale x 2 x float> %x, <4 x float> %y, i64 0)
  ret <vscale x 2 x float> %v0
}

declare <vscale x 2 x float> @llvm.vector.insert.nxv2f32.v4f32(<vscale x 2 x float>, <4 x float>, i64)
