; RUN: llc -mtriple=x86_64-linux-gnu -O2 -relocation-model=pic %s -o - | FileCheck %s

; FIXME: The output below is wrong.
; For f(0xFFC00000, 1, 0x00000000), rounding nearest it gives flags=none,
; where it should give flags=invalid.
; CHECK: .LCPI0_0:
; CHECK-NEXT: .long	0x3f800000
; CHECK: .prefalign	4, .Lfunc_end0, nop
; CHECK: f:
; CHECK: testb	$1, %dil
; CHECK-NEXT: jne	.LBB0_2
; CHECK-NEXT: movss	.LCPI0_0(%rip), %xmm1
; CHECK-NEXT: minss	%xmm0, %xmm1
; CHECK-NEXT: .LBB0_2:
; CHECK-NEXT: movaps	%xmm1, %xmm0
; CHECK-NEXT: retq

define float @f(float %x, i1 %y, float %z) strictfp {
  %v0 = call i1 @llvm.experimental.constrained.fcmps.f32(float %x, float 1.0, metadata !"ult", metadata !"fpexcept.strict") strictfp
  %v1 = select i1 %v0, float %x, float 1.0
  %v2 = select i1 %y, float %z, float %v1
  ret float %v2
}

declare i1 @llvm.experimental.constrained.fcmps.f32(float, float, metadata, metadata)
