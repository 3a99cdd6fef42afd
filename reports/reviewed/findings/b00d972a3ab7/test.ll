; RUN: llc -mtriple=aarch64-linux-gnu -global-isel -O2 -relocation-model=pic %s -o - | FileCheck %s

; FIXME: The output below is wrong.
; For f([2, 0]) it gives [2, 0],
; where it should give [-1, poison].
; CHECK: f:                                      // @f
; CHECK: ret

define <2 x i32> @f(<2 x i32> %x) {
  %v0 = or <2 x i32> %x, splat (i32 -1)
  %v1 = ashr <2 x i32> %v0, <i32 0, i32 40>
  ret <2 x i32> %v1
}
