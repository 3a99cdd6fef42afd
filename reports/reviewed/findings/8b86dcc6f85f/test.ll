; RUN: llc -mtriple=x86_64-linux-gnu -O2 -relocation-model=pic %s -o - | FileCheck %s

; FIXME: The output below is wrong.
; For f([0xBFFFFFFF, 0xBFFFFFFF], -127), rounding nearest it gives [-1, -1],
; where it should give [-127, poison].
; CHECK: f:                                      # @f
; CHECK: movq	%xmm0, %xmm0                    # xmm0 = xmm0[0],zero
; CHECK-NEXT: cvttps2dq	%xmm0, %xmm0
; CHECK-NEXT: psrlq	$24, %xmm0
; CHECK-NEXT: movd	%xmm0, %eax
; CHECK-NEXT: movzbl	%dil, %ecx
; CHECK-NEXT: orl	%eax, %ecx
; CHECK-NEXT: movd	%ecx, %xmm0
; CHECK-NEXT: retq

define <2 x i8> @f(<2 x float> %x, i8 %y) strictfp {
  %v0 = call <2 x i8> @llvm.experimental.constrained.fptoui.v2i8.v2f32(<2 x float> %x, metadata !"fpexcept.ignore") strictfp
  %v1 = insertelement <2 x i8> %v0, i8 %y, i32 0
  ret <2 x i8> %v1
}

declare <2 x i8> @llvm.experimental.constrained.fptoui.v2i8.v2f32(<2 x float>, metadata)
