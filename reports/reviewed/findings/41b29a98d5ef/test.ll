; RUN: llc -mtriple=aarch64-linux-gnu -O2 -relocation-model=pic %s -o - | FileCheck %s

; FIXME: The output below is wrong.
; For f(0xFFA00000, 0x00000000, 0x00000000) it gives 0,
; where it should give 1.
; CHECK: f:                                      // @f
; CHECK: fmaxnm	s0, s2, s0
; CHECK-NEXT: fcmp	s0, s1
; CHECK-NEXT: cset	w0, ge
; CHECK-NEXT: ret

define i1 @f(float %x, float %y, float %z) {
  %v0 = fcmp oge float %x, %y
  %v1 = fcmp oge float %z, %y
  %v2 = or i1 %v1, %v0
  ret i1 %v2
}
