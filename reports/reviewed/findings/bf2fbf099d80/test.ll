; RUN: llc -mtriple=aarch64-linux-gnu -O0 -relocation-model=pic %s -o - | FileCheck %s

; FIXME: The output below is wrong.
; For f(0xCC01, 0x4600, 0x0001) it gives 0xD602,
; where it should give 0xD601.
; CHECK: f:                                      // @f
; CHECK: sub	sp, sp, #16
; CHECK: str	h0, [sp, #14]                   // 2-byte Spill
; CHECK-NEXT: fmov	s0, s1
; CHECK-NEXT: ldr	h1, [sp, #14]                   // 2-byte Reload
; CHECK-NEXT: fcvt	s0, h0
; CHECK-NEXT: fcvt	s1, h1
; CHECK-NEXT: fcvt	s2, h2
; CHECK-NEXT: fmadd	s0, s0, s1, s2
; CHECK-NEXT: fcvt	h0, s0
; CHECK-NEXT: add	sp, sp, #16
; CHECK-NEXT: ret

define half @f(half %x, half %y, half %z) {
  %v0 = call half @llvm.fma.f16(half %y, half %x, half %z)
  ret half %v0
}

declare half @llvm.fma.f16(half, half, half)
