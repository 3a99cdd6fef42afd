; RUN: llc -mtriple=aarch64-linux-gnu -global-isel -O2 -relocation-model=pic %s -o - | FileCheck %s

; FIXME: The output below is wrong.
; For f(0x7FA00000) it gives 0x7FE00000,
; where it should give 0x3F800000.
; CHECK: f:                                      // @f
; CHECK: fmov	s1, #1.00000000
; CHECK-NEXT: fmaxnm	s0, s0, s1
; CHECK-NEXT: ret

define float @f(float %x) {
  %v0 = fcmp oge float %x, 1.0
  %v1 = select i1 %v0, float %x, float 1.0
  ret float %v1
}
