; RUN: llc -mtriple=x86_64-linux-gnu -O2 -relocation-model=pic %s -o - | FileCheck %s

; FIXME: The output below is wrong.
; For f([0x3F800000, 0x3F800000], [0x3F800000, 0x00000000]) it gives [0x3F7FFFFF, 0x00000000],
; where it should give [0x3F800000, 0x00000000|0x80000000].
; CHECK: f:                                      # @f
; CHECK: rcpps	%xmm0, %xmm2
; CHECK-NEXT: movaps	%xmm1, %xmm3
; CHECK-NEXT: mulps	%xmm2, %xmm3
; CHECK-NEXT: mulps	%xmm3, %xmm0
; CHECK-NEXT: subps	%xmm0, %xmm1
; CHECK-NEXT: mulps	%xmm1, %xmm2
; CHECK-NEXT: addps	%xmm3, %xmm2
; CHECK-NEXT: movaps	%xmm2, %xmm0
; CHECK-NEXT: retq

define <2 x float> @f(<2 x float> %x, <2 x float> %y) {
  %v0 = fdiv ninf arcp <2 x float> %y, %x
  ret <2 x float> %v0
}
