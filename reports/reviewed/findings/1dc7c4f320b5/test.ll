; RUN: llc -mtriple=aarch64-linux-gnu -O2 -relocation-model=pic %s -o - | FileCheck %s

; FIXME: The output below is wrong.
; For f([44254133984690177, -9223372036854775806]), rounding nearest it gives [0x5B1D38E6, 0x5F000000],
; where it should give [0x5B1D38E7, 0x5F000000].
; CHECK: f:                                      // @f
; CHECK: movi	v1.2d, #0x000000ffffffff
; CHECK-NEXT: ushr	v2.2d, v0.2d, #32
; CHECK-NEXT: mov	x8, v2.d[1]
; CHECK-NEXT: fmov	x9, d2
; CHECK-NEXT: and	v0.16b, v0.16b, v1.16b
; CHECK-NEXT: scvtf	s2, x9
; CHECK-NEXT: mov	w9, #1333788672                 // =0x4f800000
; CHECK-NEXT: scvtf	s1, x8
; CHECK-NEXT: mov	x8, v0.d[1]
; CHECK-NEXT: dup	v3.2s, w9
; CHECK-NEXT: fmov	x9, d0
; CHECK-NEXT: scvtf	s0, x8
; CHECK-NEXT: mov	v2.s[1], v1.s[0]
; CHECK-NEXT: scvtf	s1, x9
; CHECK-NEXT: fmul	v2.2s, v2.2s, v3.2s
; CHECK-NEXT: mov	v1.s[1], v0.s[0]
; CHECK-NEXT: fadd	v0.2s, v2.2s, v1.2s
; CHECK-NEXT: ret

define <2 x float> @f(<2 x i64> %x) strictfp {
  %v0 = call <2 x float> @llvm.experimental.constrained.uitofp.v2f32.v2i64(<2 x i64> %x, metadata !"round.tonearest", metadata !"fpexcept.ignore") strictfp
  ret <2 x float> %v0
}

declare <2 x float> @llvm.experimental.constrained.uitofp.v2f32.v2i64(<2 x i64>, metadata, metadata)
