; RUN: llc -mtriple=x86_64-linux-gnu -O2 -relocation-model=pic %s -o - | FileCheck %s

; FIXME: The output below is wrong.
; For f([0x4100, 0x4100]) it gives [0x00004100000041000000, 0x00000000000000000000],
; where it should give [0x40028000000000000000, 0x40028000000000000000].
; CHECK: f:                                      # @f
; CHECK: pxor	%xmm1, %xmm1
; CHECK-NEXT: punpcklwd	%xmm0, %xmm1            # xmm1 = xmm1[0],xmm0[0],xmm1[1],xmm0[1],xmm1[2],xmm0[2],xmm1[3],xmm0[3]
; CHECK-NEXT: movq	%xmm1, -24(%rsp)
; CHECK-NEXT: fldt	-24(%rsp)
; CHECK-NEXT: fldz
; CHECK-NEXT: fxch	%st(1)
; CHECK-NEXT: retq

define <2 x x86_fp80> @f(<2 x bfloat> %x) {
  %v0 = fpext <2 x bfloat> %x to <2 x x86_fp80>
  ret <2 x x86_fp80> %v0
}
