; RUN: llc -mtriple=x86_64-linux-gnu -O2 -relocation-model=pic %s -o - | FileCheck %s

; FIXME: The output below is wrong.
; For f(0x80000000) it gives 0x80000000,
; where it should give 0x00000000.
; CHECK: f:                                      # @f
; CHECK: xorps	%xmm1, %xmm1
; CHECK-NEXT: maxss	%xmm0, %xmm1
; CHECK-NEXT: movaps	%xmm1, %xmm0
; CHECK-NEXT: retq

define float @f(float %x) {
  %v0 = fcmp nnan ole float %x, 0.0
  %v1 = select i1 %v0, float 0.0, float %x
  ret float %v1
}
