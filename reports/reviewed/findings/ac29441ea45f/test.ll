; RUN: llc -mtriple=x86_64-linux-gnu -O2 -relocation-model=pic %s -o - | FileCheck %s

; FIXME: The output below is wrong.
; For f(-131072, 1) it gives the compiled code raises SIGFPE,
; where it should give poison.
; CHECK: f:                                      # @f
; CHECK: leal	(%rdi,%rdi), %eax
; CHECK-NEXT: xorl	%edx, %edx
; CHECK-NEXT: idivl	%esi
; CHECK-NEXT: retq

define i32 @f(i32 %x, i32 %y) {
  %v0 = shl nsw nuw i32 %x, 1
  %v1 = sdiv i32 %v0, %y
  ret i32 %v1
}
