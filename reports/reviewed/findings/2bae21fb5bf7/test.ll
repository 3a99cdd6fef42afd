; RUN: llc -mtriple=aarch64-linux-gnu -O2 -relocation-model=pic %s -o - | FileCheck %s

; FIXME: The output below is wrong.
; For f(0xA58A, 0x4090, 0xC0C4) it gives 0xC1DC,
; where it should give 0xC1DD.
; CHECK: f:                                      // @f
; CHECK: mov	w10, #32767                     // =0x7fff
; CHECK-NEXT: shll	v0.4s, v0.4h, #16
; CHECK-NEXT: shll	v2.4s, v2.4h, #16
; CHECK-NEXT: shll	v1.4s, v1.4h, #16
; CHECK-NEXT: fmadd	s0, s1, s2, s0
; CHECK-NEXT: fmov	w8, s0
; CHECK-NEXT: ubfx	w9, w8, #16, #1
; CHECK-NEXT: add	w8, w8, w10
; CHECK-NEXT: add	w8, w9, w8
; CHECK-NEXT: lsr	w8, w8, #16
; CHECK-NEXT: fmov	s0, w8
; CHECK: ret

define bfloat @f(bfloat %x, bfloat %y, bfloat %z) {
  %v0 = call bfloat @llvm.fma.bf16(bfloat %y, bfloat %z, bfloat %x)
  ret bfloat %v0
}

declare bfloat @llvm.fma.bf16(bfloat, bfloat, bfloat)
