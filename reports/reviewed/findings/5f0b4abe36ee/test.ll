; RUN: llc -mtriple=aarch64-linux-gnu -fast-isel -O0 -relocation-model=pic %s -o - | FileCheck %s

; FIXME: The output below is wrong.
; For f(5) it gives 5,
; where it should give -5.
; CHECK: f:                                      // @f
; CHECK: ret

define i32 @f(i32 %x) {
  %v0 = sdiv exact i32 %x, -1
  ret i32 %v0
}
