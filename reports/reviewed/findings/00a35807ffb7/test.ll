; RUN: llc -mtriple=aarch64-linux-gnu -mattr=+sve -O2 -relocation-model=pic %s -o - | FileCheck %s

; FIXME: The output below is wrong.
; For f([0, 1, 1, 0, 0, 1, 1, 0, 0, 1, 1, 0, 0, 0, 0, 0, 0, 1, 0, 1, 1, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0], [1, 1]), 128-bit vectors it gives [1, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 0, 0, 1, 0, 1, 1, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0],
; where it should give [0, 1, 1, 0, 0, 1, 1, 0, 0, 1, 1, 0, 0, 0, 0, 0, 1, 1, 0, 1, 1, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0].
; CHECK: f:                                      // @f
; CHECK: str	x29, [sp, #-16]!                // 8-byte Folded Spill
; CHECK-NEXT: addvl	sp, sp, #-1
; CHECK: shl	v0.2s, v0.2s, #31
; CHECK-NEXT: index	z1.s, #1, #1
; CHECK-NEXT: cntd	x8
; CHECK-NEXT: addpl	x9, sp, #6
; CHECK-NEXT: add	x8, x9, x8
; CHECK-NEXT: addpl	x9, sp, #6
; CHECK-NEXT: cmlt	v0.2s, v0.2s, #0
; CHECK-NEXT: str	p1, [x8]
; CHECK-NEXT: str	p0, [sp, #6, mul vl]
; CHECK-NEXT: and	v0.8b, v0.8b, v1.8b
; CHECK-NEXT: addp	v0.2s, v0.2s, v0.2s
; CHECK-NEXT: str	b0, [x9]
; CHECK-NEXT: ldr	p1, [x8]
; CHECK-NEXT: ldr	p0, [sp, #6, mul vl]
; CHECK-NEXT: addvl	sp, sp, #1
; CHECK-NEXT: ldr	x29, [sp], #16                  // 8-byte Folded Reload
; CHECK-NEXT: ret

define <vscale x 32 x i1> @f(<vscale x 32 x i1> %x, <2 x i1> %y) {
  %v0 = call <vscale x 32 x i1> @llvm.vector.insert.nxv32i1.v2i1(<vscale x 32 x i1> %x, <2 x i1> %y, i64 16)
  ret <vscale x 32 x i1> %v0
}

declare <vscale x 32 x i1> @llvm.vector.insert.nxv32i1.v2i1(<vscale x 32 x i1>, <2 x i1>, i64)
