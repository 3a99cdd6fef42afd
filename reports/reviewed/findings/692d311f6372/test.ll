; RUN: llc -mtriple=aarch64-linux-gnu -O0 -relocation-model=pic %s -o - | FileCheck %s

; FIXME: The output below is wrong.
; For f([4, 7]) it gives [-204, -196],
; where it should give [0b000000000000000000000000000000??, 0b00000000000000000000000000000???].
; CHECK: f:
; CHECK: fmov	d2, d0
; CHECK-NEXT: fmov	s3, s2
; CHECK-NEXT: fmov	d1, d2
; CHECK-NEXT: mov	s1, v1.s[1]
; CHECK-NEXT: fmov	w9, s3
; CHECK-NEXT: udiv	w9, w8, w9
; CHECK-NEXT: fmov	w10, s1
; CHECK-NEXT: udiv	w8, w8, w10
; CHECK-NEXT: fmov	s3, w9
; CHECK-NEXT: fmov	d1, d3
; CHECK-NEXT: mov	v1.s[1], w8
; CHECK-NEXT: mul	v1.2s, v1.2s, v2.2s
; CHECK-NEXT: sub	v0.2s, v0.2s, v1.2s
; CHECK-NEXT: ret

define <2 x i32> @f(<2 x i32> %x) {
  %v0 = urem <2 x i32> undef, %x
  ret <2 x i32> %v0
}
