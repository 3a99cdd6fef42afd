; RUN: llc -mtriple=aarch64-linux-gnu -global-isel -O2 -relocation-model=pic %s -o - | FileCheck %s

; FIXME: The output below is wrong.
; For f([1, -2, 7, 1], [16, 0, 1, 7]) it gives [1, 0, 1, 1],
; where it should give [0, 0, 0, 0].
; CHECK: f:                                      // @f
; CHECK: mov	d5, v0.d[1]
; CHECK-NEXT: mov	d4, v2.d[1]
; CHECK-NEXT: fmov	x9, d0
; CHECK-NEXT: fmov	x8, d2
; CHECK-NEXT: mov	x2, v2.d[1]
; CHECK-NEXT: mov	x3, v0.d[1]
; CHECK-NEXT: mov	x5, v1.d[1]
; CHECK-NEXT: movi	v0.2d, #0x000000000000ff
; CHECK-NEXT: asr	x10, x9, #63
; CHECK-NEXT: fmov	x13, d5
; CHECK-NEXT: fmov	x12, d4
; CHECK-NEXT: asr	x16, x8, #63
; CHECK-NEXT: mul	x10, x8, x10
; CHECK-NEXT: mov	d4, v1.d[1]
; CHECK-NEXT: mov	d5, v3.d[1]
; CHECK-NEXT: neg	v0.2d, v0.2d
; CHECK-NEXT: asr	x14, x13, #63
; CHECK-NEXT: umulh	x15, x12, x13
; CHECK-NEXT: mul	x14, x12, x14
; CHECK-NEXT: asr	x12, x12, #63
; CHECK-NEXT: fmov	x0, d4
; CHECK-NEXT: madd	x10, x16, x9, x10
; CHECK-NEXT: fmov	x16, d1
; CHECK-NEXT: asr	x1, x0, #63
; CHECK-NEXT: madd	x12, x12, x13, x14
; CHECK-NEXT: fmov	x13, d3
; CHECK-NEXT: asr	x17, x16, #63
; CHECK-NEXT: umulh	x11, x8, x9
; CHECK-NEXT: mul	x14, x13, x17
; CHECK-NEXT: asr	x17, x13, #63
; CHECK-NEXT: mul	x8, x8, x9
; CHECK-NEXT: mov	x9, v3.d[1]
; CHECK-NEXT: madd	x14, x17, x16, x14
; CHECK-NEXT: fmov	x17, d5
; CHECK-NEXT: umulh	x18, x13, x16
; CHECK-NEXT: fmov	d1, x8
; CHECK-NEXT: add	x8, x10, x11
; CHECK-NEXT: mul	x13, x13, x16
; CHECK-NEXT: asr	x16, x17, #63
; CHECK-NEXT: fmov	d3, x8
; CHECK-NEXT: mul	x1, x17, x1
; CHECK-NEXT: add	x10, x14, x18
; CHECK-NEXT: mul	x2, x2, x3
; CHECK-NEXT: fmov	d4, x10
; CHECK-NEXT: fmov	d2, x13
; CHECK-NEXT: mul	x9, x9, x5
; CHECK-NEXT: umulh	x4, x17, x0
; CHECK-NEXT: mov	v1.d[1], x2
; CHECK-NEXT: madd	x16, x16, x0, x1
; CHECK-NEXT: mov	v2.d[1], x9
; CHECK-NEXT: add	x9, x12, x15
; CHECK-NEXT: mov	v3.d[1], x9
; CHECK-NEXT: sshl	v1.2d, v1.2d, v0.2d
; CHECK-NEXT: add	x11, x16, x4
; CHECK-NEXT: sshl	v0.2d, v2.2d, v0.2d
; CHECK-NEXT: mov	v4.d[1], x11
; CHECK-NEXT: cmeq	v1.2d, v3.2d, v1.2d
; CHECK-NEXT: mvn	v1.16b, v1.16b
; CHECK-NEXT: cmeq	v0.2d, v4.2d, v0.2d
; CHECK-NEXT: mvn	v0.16b, v0.16b
; CHECK-NEXT: uzp1	v0.4s, v1.4s, v0.4s
; CHECK-NEXT: xtn	v0.4h, v0.4s
; CHECK-NEXT: ret

define <4 x i1> @f(<4 x i64> %x, <4 x i64> %y) {
  %v0 = call { <4 x i64>, <4 x i1> } @llvm.smul.with.overflow.v4i64(<4 x i64> %y, <4 x i64> %x)
  %v1 = extractvalue { <4 x i64>, <4 x i1> } %v0, 1
  ret <4 x i1> %v1
}

declare { <4 x i64>, <4 x i1> } @llvm.smul.with.overflow.v4i64(<4 x i64>, <4 x i64>)
