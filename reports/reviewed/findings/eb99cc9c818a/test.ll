; RUN: llc -mtriple=x86_64-linux-gnu -O2 -relocation-model=pic %s -o - | FileCheck %s

; FIXME: The output below is wrong.
; For f([1]), rounding nearest it gives [0],
; where it should give [1].
; CHECK: f:                                      # @f
; CHECK: negq	%rdi
; CHECK-NEXT: movl	$1, %eax
; CHECK-NEXT: sbbq	%rsi, %rax
; CHECK-NEXT: setl	%al
; CHECK-NEXT: retq

define <1 x i1> @f(<1 x i128> %x) strictfp {
  %v0 = icmp sge <1 x i128> %x, splat (i128 1)
  ret <1 x i1> %v0
}
