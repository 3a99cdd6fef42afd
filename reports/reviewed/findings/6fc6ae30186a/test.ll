; RUN: llc -mtriple=x86_64-linux-gnu -O2 -relocation-model=pic %s -o - | FileCheck %s

; FIXME: The output below is wrong.
; For f([3, 6, 6, 6], [1, 7, 1, 1]) it gives [-1, -1, -1, -1],
; where it should give [1, 7, poison, 1].
; CHECK: f:                                      # @f
; CHECK: pcmpeqd	%xmm0, %xmm0
; CHECK-NEXT: retq

define <4 x i32> @f(<4 x i32> %x, <4 x i32> %y) {
  %v0 = call <4 x i32> @llvm.fshl.v4i32(<4 x i32> %y, <4 x i32> %x, <4 x i32> <i32 0, i32 0, i32 poison, i32 0>)
  ret <4 x i32> %v0
}

declare <4 x i32> @llvm.fshl.v4i32(<4 x i32>, <4 x i32>, <4 x i32>)
