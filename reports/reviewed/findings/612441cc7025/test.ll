; RUN: llc -mtriple=aarch64-linux-gnu -global-isel -O2 -relocation-model=pic %s -o - | FileCheck %s

; FIXME: The output below is wrong.
; For f(16, -3) it gives 16,
; where it should give 0b111?????.
; CHECK: f:                                      // @f
; CHECK: ret

define i8 @f(i8 %x, i8 %y) {
  %v0 = call i8 @llvm.umin.i8(i8 %x, i8 undef)
  %v1 = xor i8 %v0, %y
  ret i8 %v1
}

declare i8 @llvm.umin.i8(i8, i8)
