; RUN: llc -mtriple=x86_64-linux-gnu -O2 -relocation-model=pic %s -o - | FileCheck %s

; FIXME: The output below is wrong.
; For f([0, 0]), rounding downward it gives [0x80000000, 0x80000000],
; where it should give [0x00000000, 0x00000000].
; CHECK: .LCPI0_0:
; CHECK-NEXT: .quad	0x4330000000000000              # double 4503599627370496
; CHECK-NEXT: .quad	0x4330000000000000              # double 4503599627370496
; CHECK: f:                                      # @f
; CHECK: xorpd	%xmm1, %xmm1
; CHECK-NEXT: unpcklps	%xmm1, %xmm0                    # xmm0 = xmm0[0],xmm1[0],xmm0[1],xmm1[1]
; CHECK-NEXT: movapd	.LCPI0_0(%rip), %xmm1           # xmm1 = [4.503599627370496E+15,4.503599627370496E+15]
; CHECK-NEXT: orpd	%xmm1, %xmm0
; CHECK-NEXT: subpd	%xmm1, %xmm0
; CHECK-NEXT: cvtpd2ps	%xmm0, %xmm0
; CHECK-NEXT: retq

define <2 x float> @f(<2 x i32> %x) strictfp {
  %v0 = call <2 x float> @llvm.experimental.constrained.uitofp.v2f32.v2i32(<2 x i32> %x, metadata !"round.dynamic", metadata !"fpexcept.ignore") strictfp
  ret <2 x float> %v0
}

declare <2 x float> @llvm.experimental.constrained.uitofp.v2f32.v2i32(<2 x i32>, metadata, metadata)
