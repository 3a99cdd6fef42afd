; RUN: llc -mtriple=aarch64-linux-gnu -O0 -relocation-model=pic %s -o - | FileCheck %s

; FIXME: The output below is wrong.
; For f(0x00000000, 0x00000000, 0x80000000) it gives 0x00000000,
; where it should give 0x80000000.
; CHECK: f:                                      // @f
; CHECK: fnmadd	s0, s0, s1, s2
; CHECK-NEXT: ret

define float @f(float %x, float %y, float %z) {
  %v0 = call float @llvm.fma.f32(float %x, float %y, float %z)
  %v1 = fneg float %v0
  ret float %v1
}

declare float @llvm.fma.f32(float, float, float)
