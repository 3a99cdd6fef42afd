; RUN: llc -mtriple=aarch64-linux-gnu -mattr=+sve -O2 -relocation-model=pic %s -o - | FileCheck %s

; FIXME: The output below is wrong.
; For f(1099511595009, [0x5F000001, 0xDF000000, 0xDF000000, 0x5F000001, 0x5F000001, 0x5F000001, 0xDF000000, 0xDF000000, 0x5F000001, 0x5F000001, 0xDF000000, 0x5F000001, 0x5F000001, 0xDF000000, 0x5F000001, 0x5F000001], 0xDEFFFFFF), 128-bit vectors it gives the compiled code makes a bad memory access,
; where it should give [poison, poison, poison, poison, poison, poison, poison, poison, poison, poison, poison, poison, poison, poison, poison, poison].
; CHECK: f:                                      // @f
; CHECK: str	x29, [sp, #-16]!                // 8-byte Folded Spill
; CHECK-NEXT: addvl	sp, sp, #-4
; CHECK: mov	w8, #1                          // =0x1
; CHECK-NEXT: mov	x9, sp
; CHECK-NEXT: str	z3, [sp, #3, mul vl]
; CHECK-NEXT: sub	x8, x8, x0
; CHECK-NEXT: str	z2, [sp, #2, mul vl]
; CHECK-NEXT: str	z1, [sp, #1, mul vl]
; CHECK-NEXT: str	z0, [sp]
; CHECK-NEXT: str	s4, [x9, x8, lsl #2]
; CHECK-NEXT: ldr	z0, [sp]
; CHECK-NEXT: ldr	z1, [sp, #1, mul vl]
; CHECK-NEXT: ldr	z2, [sp, #2, mul vl]
; CHECK-NEXT: ldr	z3, [sp, #3, mul vl]
; CHECK-NEXT: addvl	sp, sp, #4
; CHECK-NEXT: ldr	x29, [sp], #16                  // 8-byte Folded Reload
; CHECK-NEXT: ret

define <vscale x 16 x float> @f(i64 %x, <vscale x 16 x float> %y, float %z) {
  %v0 = or i64 %x, -9223372036854775808
  %v1 = sub nuw i64 1, %v0
  %v2 = insertelement <vscale x 16 x float> %y, float %z, i64 %v1
  ret <vscale x 16 x float> %v2
}
