; RUN: llc -mtriple=aarch64-linux-gnu -O2 -relocation-model=pic %s -o - | FileCheck %s

; FIXME: The output below is wrong.
; For f(0xFD00) it gives 0xFF00,
; where it should give 0xFD00.
; CHECK: f:                                      // @f
; CHECK: fcvt	s0, h0
; CHECK-NEXT: mvni	v1.4s, #128, lsl #24
; CHECK-NEXT: bit	v0.16b, v0.16b, v1.16b
; CHECK-NEXT: fcvt	h0, s0
; CHECK-NEXT: ret

define half @f(half %x) {
  %v0 = call half @llvm.copysign.f16(half %x, half %x)
  ret half %v0
}

declare half @llvm.copysign.f16(half, half)
