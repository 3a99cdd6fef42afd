; RUN: llc -mtriple=x86_64-linux-gnu -O2 -relocation-model=pic %s -o - | FileCheck %s

; FIXME: The output below is wrong.
; For f([1]), rounding nearest it gives [-4294967296],
; where it should give [0].
; CHECK: f:                                      # @f
; CHECK: movq	%rdi, %rax
; CHECK-NEXT: sarq	%rax
; CHECK-NEXT: retq

define <1 x i33> @f(<1 x i33> %x) strictfp {
  %v0 = ashr <1 x i33> %x, splat (i33 1)
  ret <1 x i33> %v0
}
