; RUN: llc -mtriple=x86_64-linux-gnu -O2 -relocation-model=pic %s -o - | FileCheck %s

; FIXME: The output below is wrong.
; For f(0xFF800000) it gives 0xFF800000,
; where it should give nan.
; CHECK: f:                                      # @f
; CHECK: retq

define float @f(float %x) {
  %v0 = fsub float %x, 0xFFF0000000000000
  %v1 = fneg ninf nsz float %v0
  ret float %v1
}
