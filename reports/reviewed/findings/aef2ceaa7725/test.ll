; RUN: llc -mtriple=aarch64-linux-gnu -O2 -relocation-model=pic %s -o - | FileCheck %s

; FIXME: The output below is wrong.
; For f(0xBFF674AF, 549755797505) it gives 0x80000000,
; where it should give 0xFF800000.
; CHECK: f:                                      // @f
; CHECK: b	ldexpf

define float @f(float %x, i64 %y) {
  %v0 = call float @llvm.ldexp.f32.i64(float %x, i64 %y)
  ret float %v0
}

declare float @llvm.ldexp.f32.i64(float, i64)
