; RUN: llc -mtriple=aarch64-linux-gnu -O2 -relocation-model=pic %s -o - | FileCheck %s

; FIXME: The output below is wrong.
; For f([110, 937426943]) it gives [0x42DC, 0x4E60],
; where it should give [0x42DC, 0x4E5F].
; CHECK: f:                                      // @f
; CHECK: movi	v1.4s, #1
; CHECK-NEXT: ucvtf	v0.4s, v0.4s
; CHECK-NEXT: ushr	v2.4s, v0.4s, #16
; CHECK-NEXT: and	v1.16b, v2.16b, v1.16b
; CHECK-NEXT: movi	v2.4s, #127, msl #8
; CHECK-NEXT: add	v0.4s, v1.4s, v0.4s
; CHECK-NEXT: addhn	v0.4h, v0.4s, v2.4s
; CHECK-NEXT: ret

define <2 x bfloat> @f(<2 x i32> %x) {
  %v0 = uitofp <2 x i32> %x to <2 x bfloat>
  ret <2 x bfloat> %v0
}
