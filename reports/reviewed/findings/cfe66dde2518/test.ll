; RUN: opt -passes=instsimplify %s -S | FileCheck %s

; FIXME: The output below is wrong.
; For f(0x00000000) it gives 0x80000000,
; where it should give 0x00000000.
; CHECK: define float @f(float %x) {
; CHECK-NEXT: %v0 = fmul nsz float %x, %x
; CHECK-NEXT: ret float %v0
; CHECK-NEXT: }

define float @f(float %x) {
  %v0 = fmul nsz float %x, %x
  %v1 = fadd float %v0, 0.0
  ret float %v1
}
