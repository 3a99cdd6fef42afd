; RUN: opt '-passes=instcombine<no-verify-fixpoint>' %s -S | FileCheck %s

; FIXME: The output below is wrong.
; For f([0xE239CE09, 0x3FBFFFFF]) it gives [poison, 0x408FFFFF],
; where it should give [0x7F800000, 0x408FFFFF].
; CHECK: define <2 x float> @f(<2 x float> %x) {
; CHECK-NEXT: %v0 = fmul nnan <2 x float> %x, %x
; CHECK-NEXT: %v2 = fmul ninf <2 x float> %v0, <float 1.000000e+00, float 2.000000e+00>
; CHECK-NEXT: ret <2 x float> %v2
; CHECK-NEXT: }

define <2 x float> @f(<2 x float> %x) {
  %v0 = fmul nnan <2 x float> %x, %x
  %v1 = fmul ninf <2 x float> %v0, splat (float 2.0)
  %v2 = select <2 x i1> <i1 false, i1 true>, <2 x float> %v1, <2 x float> %v0
  ret <2 x float> %v2
}
