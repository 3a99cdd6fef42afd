; RUN: llc -mtriple=aarch64-linux-gnu -O2 -relocation-model=pic %s -o - | FileCheck %s

; FIXME: The output below is wrong.
; For f() it gives [16777217, 16777217, 16777217],
; where it should give [281474993487873, 72057598332895488, 1099511693312].
; CHECK: f:                                      // @f
; CHECK: mov	w8, #1                          // =0x1
; CHECK-NEXT: movk	w8, #256, lsl #16
; CHECK-NEXT: fmov	d0, x8
; CHECK-NEXT: fmov	d1, d0
; CHECK-NEXT: fmov	d2, d0
; CHECK-NEXT: ret

define <3 x i64> @f() {
  %v0 = bitcast <8 x i24> splat (i24 1) to <3 x i64>
  ret <3 x i64> %v0
}
