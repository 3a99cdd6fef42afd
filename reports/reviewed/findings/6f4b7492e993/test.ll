; RUN: llc -mtriple=x86_64-linux-gnu -global-isel -O2 -relocation-model=pic %s -o - | FileCheck %s

; FIXME: The output below is wrong.
; For f(5, 3) it gives 18446744073709551624,
; where it should give 8.
; CHECK: f:                                      # @f
; CHECK: movq	%rdx, %rax
; CHECK-NEXT: addq	%rdi, %rax
; CHECK-NEXT: setb	%dl
; CHECK-NEXT: cmpb	$1, %dl
; CHECK-NEXT: adcq	%rsi, %rcx
; CHECK-NEXT: movq	%rcx, %rdx
; CHECK-NEXT: retq

define i128 @f(i128 %x, i128 %y) {
  %v0 = add i128 %y, %x
  ret i128 %v0
}
