; RUN: llc -mtriple=aarch64-linux-gnu -mattr=+sve -O2 -relocation-model=pic %s -o - | FileCheck %s

; FIXME: The output below is wrong.
; For f([0, 0]), 128-bit vectors it gives 4,
; where it should give 2.
; CHECK: f:                                      // @f
; CHECK: shl	v0.2s, v0.2s, #31
; CHECK-NEXT: ptrue	p0.s, vl2
; CHECK-NEXT: ptrue	p1.s
; CHECK-NEXT: cmpne	p0.s, p0/z, z0.s, #0
; CHECK-NEXT: brkb	p0.b, p1/z, p0.b
; CHECK-NEXT: cntp	x0, p0, p0.s
; CHECK: ret

define i32 @f(<2 x i1> %x) {
  %v0 = call i32 @llvm.experimental.cttz.elts.i32.v2i1(<2 x i1> %x, i1 false)
  ret i32 %v0
}

declare i32 @llvm.experimental.cttz.elts.i32.v2i1(<2 x i1>, i1)
