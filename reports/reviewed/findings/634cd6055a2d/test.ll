; RUN: llc -mtriple=x86_64-linux-gnu -O2 -relocation-model=pic %s -o - | FileCheck %s

; FIXME: The output below is wrong.
; For f([0x3FFF8000000000000000, 0x3FFF8000000000000000], [0x3FFF8000000000000000, 0x3FFF8000000000000000], [0, 0], [-1, -1]), rounding nearest it gives [-2, -2],
; where it should give [0, 0].
; CHECK: f:                                      # @f
; CHECK: fldt	40(%rsp)
; CHECK-NEXT: fldt	8(%rsp)
; CHECK-NEXT: fldt	56(%rsp)
; CHECK-NEXT: fldt	24(%rsp)
; CHECK-NEXT: fcompi	%st(1), %st
; CHECK-NEXT: fstp	%st(0)
; CHECK-NEXT: wait
; CHECK-NEXT: setnp	%al
; CHECK-NEXT: sete	%cl
; CHECK-NEXT: andb	%al, %cl
; CHECK-NEXT: movzbl	%cl, %eax
; CHECK-NEXT: movd	%eax, %xmm2
; CHECK-NEXT: fcompi	%st(1), %st
; CHECK-NEXT: fstp	%st(0)
; CHECK-NEXT: wait
; CHECK-NEXT: setnp	%al
; CHECK-NEXT: sete	%cl
; CHECK-NEXT: andb	%al, %cl
; CHECK-NEXT: movzbl	%cl, %eax
; CHECK-NEXT: movd	%eax, %xmm3
; CHECK-NEXT: punpckldq	%xmm2, %xmm3            # xmm3 = xmm3[0],xmm2[0],xmm3[1],xmm2[1]
; CHECK-NEXT: pand	%xmm3, %xmm0
; CHECK-NEXT: pandn	%xmm1, %xmm3
; CHECK-NEXT: por	%xmm3, %xmm0
; CHECK-NEXT: retq

define <2 x i32> @f(<2 x x86_fp80> %x, <2 x x86_fp80> %y, <2 x i32> %z, <2 x i32> %w) strictfp {
  %v0 = call <2 x i1> @llvm.experimental.constrained.fcmps.v2f80(<2 x x86_fp80> %x, <2 x x86_fp80> %y, metadata !"oeq", metadata !"fpexcept.ignore") strictfp
  %v1 = select <2 x i1> %v0, <2 x i32> %z, <2 x i32> %w
  ret <2 x i32> %v1
}

declare <2 x i1> @llvm.experimental.constrained.fcmps.v2f80(<2 x x86_fp80>, <2 x x86_fp80>, metadata, metadata)
