; RUN: llc -mtriple=aarch64-linux-gnu -O2 -relocation-model=pic %s -o - | FileCheck %s

; FIXME: The output below is wrong.
; For f([0x0001, 0x3FBF, 0xC2FF, 0xFFC0, 0x40C0, 0x3FC1, 0x7F80, 0x4080], [0x0001, 0x3B80, 0xFFC0, 0xC301, 0x40BF, 0x0000, 0xC301, 0x0001]) it gives [0x0002, 0x3FBF, 0xFFC0, 0xFFC0, 0x4140, 0x3FC1, 0x7F80, 0x4080],
; where it should give [0x0002, 0x3FC0, nan, nan, 0x4140, 0x3FC1, 0x7F80, 0x4080].
; CHECK: f:                                      // @f
; CHECK: shll2	v3.4s, v1.8h, #16
; CHECK-NEXT: shll2	v4.4s, v0.8h, #16
; CHECK-NEXT: movi	v2.4s, #1
; CHECK-NEXT: ushr	v5.4s, v0.4s, #16
; CHECK-NEXT: shll	v1.4s, v1.4h, #16
; CHECK-NEXT: shll	v0.4s, v0.4h, #16
; CHECK-NEXT: fadd	v3.4s, v4.4s, v3.4s
; CHECK-NEXT: fadd	v0.4s, v0.4s, v1.4s
; CHECK-NEXT: and	v2.16b, v5.16b, v2.16b
; CHECK-NEXT: movi	v1.4s, #127, msl #8
; CHECK-NEXT: fcmeq	v5.4s, v3.4s, v3.4s
; CHECK-NEXT: add	v4.4s, v3.4s, v2.4s
; CHECK-NEXT: orr	v3.4s, #64, lsl #16
; CHECK-NEXT: add	v2.4s, v0.4s, v2.4s
; CHECK-NEXT: fcmeq	v6.4s, v0.4s, v0.4s
; CHECK-NEXT: orr	v0.4s, #64, lsl #16
; CHECK-NEXT: add	v4.4s, v4.4s, v1.4s
; CHECK-NEXT: add	v1.4s, v2.4s, v1.4s
; CHECK-NEXT: mov	v2.16b, v5.16b
; CHECK-NEXT: bsl	v2.16b, v4.16b, v3.16b
; CHECK-NEXT: bit	v0.16b, v1.16b, v6.16b
; CHECK-NEXT: uzp2	v0.8h, v0.8h, v2.8h
; CHECK-NEXT: ret

define <8 x bfloat> @f(<8 x bfloat> %x, <8 x bfloat> %y) {
  %v0 = fadd <8 x bfloat> %x, %y
  ret <8 x bfloat> %v0
}
