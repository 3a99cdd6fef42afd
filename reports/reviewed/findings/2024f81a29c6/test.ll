; RUN: llc -mtriple=aarch64-linux-gnu -O2 -relocation-model=pic %s -o - | FileCheck %s

; FIXME: The output below is wrong.
; For f(0x0000, 0xFFA0) it gives 0xFFE0,
; where it should give 0x0000.
; CHECK: f:                                      // @f
; CHECK: mov	w8, #32767                      // =0x7fff
; CHECK-NEXT: shll	v0.4s, v0.4h, #16
; CHECK-NEXT: shll	v1.4s, v1.4h, #16
; CHECK-NEXT: fminnm	s0, s1, s0
; CHECK-NEXT: fmov	w9, s0
; CHECK-NEXT: ubfx	w10, w9, #16, #1
; CHECK-NEXT: add	w8, w9, w8
; CHECK-NEXT: add	w8, w10, w8
; CHECK-NEXT: lsr	w8, w8, #16
; CHECK-NEXT: fmov	s0, w8
; CHECK: ret

define bfloat @f(bfloat %x, bfloat %y) {
  %v0 = call bfloat @llvm.minimumnum.bf16(bfloat %y, bfloat %x)
  ret bfloat %v0
}

declare bfloat @llvm.minimumnum.bf16(bfloat, bfloat)
