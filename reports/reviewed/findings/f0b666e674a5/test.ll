; RUN: llc -mtriple=x86_64-linux-gnu -mattr=+avx512f,+avx512vl,+avx512dq,+avx512bw -O2 -relocation-model=pic %s -o - | FileCheck %s

; FIXME: The output below is wrong.
; For f([0x3C00, 0x4000], [6, 6]) it gives [0x3C00, 0x4000],
; where it should give [0x5400, 0x5800].
; CHECK: vmovaps	%xmm1, %xmm1
; CHECK: vcvtph2ps	%xmm0, %ymm0
; CHECK: vscalefps	%zmm1, %zmm0, %zmm0
; CHECK: vcvtps2ph	$4, %ymm0, %xmm0
; CHECK: vzeroupper
; CHECK: retq

define <2 x half> @f(<2 x half> %x, <2 x i32> %y) {
  %v0 = call <2 x half> @llvm.ldexp.v2f16.v2i32(<2 x half> %x, <2 x i32> %y)
  ret <2 x half> %v0
}

declare <2 x half> @llvm.ldexp.v2f16.v2i32(<2 x half>, <2 x i32>)
