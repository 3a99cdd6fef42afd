; RUN: llc -mtriple=x86_64-linux-gnu -O2 -relocation-model=pic %s -o - | FileCheck %s

; FIXME: The output below is wrong.
; For f([1, 0, 0, 1]), rounding nearest it gives [1, 0, -4294967296, 1],
; where it should give [1, 0, 0, 1].
; CHECK: .LCPI0_0:
; CHECK-NEXT: .long	1                               # 0x1
; CHECK-NEXT: .long	1                               # 0x1
; CHECK-NEXT: .long	1                               # 0x1
; CHECK-NEXT: .long	1                               # 0x1
; CHECK: f:                                      # @f
; CHECK: movq	%rdi, %rax
; CHECK-NEXT: pand	.LCPI0_0(%rip), %xmm0
; CHECK-NEXT: pshufd	$238, %xmm0, %xmm1              # xmm1 = xmm0[2,3,2,3]
; CHECK-NEXT: pshufd	$255, %xmm0, %xmm2              # xmm2 = xmm0[3,3,3,3]
; CHECK-NEXT: movd	%xmm2, %ecx
; CHECK-NEXT: shlq	$35, %rcx
; CHECK-NEXT: movq	%xmm1, %rdx
; CHECK-NEXT: leaq	(%rcx,%rdx,4), %rcx
; CHECK-NEXT: movq	%rcx, 8(%rdi)
; CHECK-NEXT: pshufd	$221, %xmm0, %xmm1              # xmm1 = xmm0[1,3,1,3]
; CHECK-NEXT: movq	%xmm1, %rcx
; CHECK-NEXT: shlq	$33, %rcx
; CHECK-NEXT: movq	%xmm0, %rdx
; CHECK-NEXT: movl	%edx, %edx
; CHECK-NEXT: orq	%rcx, %rdx
; CHECK-NEXT: movq	%rdx, (%rdi)
; CHECK-NEXT: movb	$0, 16(%rdi)
; CHECK-NEXT: retq

define <4 x i33> @f(<4 x i1> %x) strictfp {
  %v0 = zext <4 x i1> %x to <4 x i33>
  ret <4 x i33> %v0
}
