; RUN: llc -mtriple=x86_64-linux-gnu -O2 -relocation-model=pic %s -o - | FileCheck %s

; FIXME: The output below is wrong.
; For f([4, 8]), rounding nearest it gives flags=invalid,
; where it should give flags=none.
; CHECK: .LCPI0_0:
; CHECK-NEXT: .long	1065353216                      # 0x3f800000
; CHECK-NEXT: .long	1065353216                      # 0x3f800000
; CHECK-NEXT: .long	1065353216                      # 0x3f800000
; CHECK-NEXT: .long	1065353216                      # 0x3f800000
; CHECK: f:                                      # @f
; CHECK: movdqa	%xmm0, %xmm1
; CHECK-NEXT: pslld	$23, %xmm1
; CHECK-NEXT: paddd	.LCPI0_0(%rip), %xmm1
; CHECK-NEXT: cvttps2dq	%xmm1, %xmm1
; CHECK-NEXT: pshufd	$245, %xmm0, %xmm2              # xmm2 = xmm0[1,1,3,3]
; CHECK-NEXT: pmuludq	%xmm1, %xmm0
; CHECK-NEXT: pshufd	$232, %xmm0, %xmm0              # xmm0 = xmm0[0,2,2,3]
; CHECK-NEXT: pshufd	$245, %xmm1, %xmm1              # xmm1 = xmm1[1,1,3,3]
; CHECK-NEXT: pmuludq	%xmm2, %xmm1
; CHECK-NEXT: pshufd	$232, %xmm1, %xmm1              # xmm1 = xmm1[0,2,2,3]
; CHECK-NEXT: punpckldq	%xmm1, %xmm0            # xmm0 = xmm0[0],xmm1[0],xmm0[1],xmm1[1]
; CHECK-NEXT: retq

define <2 x i32> @f(<2 x i32> %x) strictfp {
  %v0 = shl <2 x i32> %x, %x
  ret <2 x i32> %v0
}
