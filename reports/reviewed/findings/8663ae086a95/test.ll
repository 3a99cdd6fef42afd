; RUN: llc -mtriple=x86_64-linux-gnu -O2 -relocation-model=pic %s -o - | FileCheck %s

; FIXME: The output below is wrong.
; For f([0xC0400000, 0x40000000], [0x41000000, 0x40800000]), rounding nearest it gives flags=invalid,
; where it should give flags=none.
; CHECK: f:                                      # @f
; CHECK: maxps	%xmm1, %xmm0
; CHECK-NEXT: retq

define <2 x float> @f(<2 x float> %x, <2 x float> %y) strictfp {
  %v0 = call <2 x i1> @llvm.experimental.constrained.fcmps.v2f32(<2 x float> %x, <2 x float> %y, metadata !"ogt", metadata !"fpexcept.strict") strictfp
  %v1 = select <2 x i1> %v0, <2 x float> %x, <2 x float> %y
  ret <2 x float> %v1
}

declare <2 x i1> @llvm.experimental.constrained.fcmps.v2f32(<2 x float>, <2 x float>, metadata, metadata)
