; RUN: llc -mtriple=aarch64-linux-gnu -mattr=+sve -O2 -relocation-model=pic %s -o - | FileCheck %s

; FIXME: The output below is wrong.
; For f([16, 16], [-4, 3], [6, 8]), 128-bit vectors it gives [-4, 3],
; where it should give [6, 8].
; CHECK: f:                                      // @f
; CHECK: str	x29, [sp, #-16]!                // 8-byte Folded Spill
; CHECK-NEXT: addvl	sp, sp, #-1
; CHECK: ushll	v2.2d, v2.2s, #0
; CHECK-NEXT: cntd	x8
; CHECK-NEXT: ptrue	p0.d, vl2
; CHECK-NEXT: sub	x8, x8, #2
; CHECK-NEXT: mov	w9, #2                          // =0x2
; CHECK-NEXT: ushll	v1.2d, v1.2s, #0
; CHECK-NEXT: cmp	x8, #2
; CHECK-NEXT: mov	z0.d, p0/m, z2.d
; CHECK-NEXT: csel	x8, x8, x9, lo
; CHECK-NEXT: mov	x9, sp
; CHECK-NEXT: lsl	x8, x8, #3
; CHECK-NEXT: str	z0, [sp]
; CHECK-NEXT: str	q1, [x9, x8]
; CHECK-NEXT: ldr	z0, [sp]
; CHECK-NEXT: addvl	sp, sp, #1
; CHECK-NEXT: ldr	x29, [sp], #16                  // 8-byte Folded Reload
; CHECK-NEXT: ret

define <vscale x 2 x i32> @f(<vscale x 2 x i32> %x, <2 x i32> %y, <2 x i32> %z) {
  %v0 = call <vscale x 2 x i32> @llvm.vector.insert.nxv2i32.v2i32(<vscale x 2 x i32> %x, <2 x i32> %y, i64 2)
  %v1 = call <vscale x 2 x i32> @llvm.vector.insert.nxv2i32.v2i32(<vscale x 2 x i32> %v0, <2 x i32> %z, i64 0)
  ret <vscale x 2 x i32> %v1
}

declare <vscale x 2 x i32> @llvm.vector.insert.nxv2i32.v2i32(<vscale x 2 x i32>, <2 x i32>, i64)
