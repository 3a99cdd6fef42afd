; RUN: llc -mtriple=aarch64-linux-gnu -mattr=+fullfp16 -O2 -relocation-model=pic %s -o - | FileCheck %s

; FIXME: The output below is wrong.
; For f(0x7BFF), rounding nearest it gives 0x7800,
; where it should give 0x7BFF.
; CHECK: f:                                      // @f
; CHECK: fcvtzs	h0, h0
; CHECK-NEXT: scvtf	h0, h0
; CHECK-NEXT: ret

define half @f(half %x) strictfp {
  %v0 = call i32 @llvm.experimental.constrained.fptosi.i32.f16(half %x, metadata !"fpexcept.ignore") strictfp
  %v1 = call half @llvm.experimental.constrained.sitofp.f16.i32(i32 %v0, metadata !"round.tonearest", metadata !"fpexcept.ignore") strictfp
  ret half %v1
}

declare i32 @llvm.experimental.constrained.fptosi.i32.f16(half, metadata)
declare half @llvm.experimental.constrained.sitofp.f16.i32(i32, metadata, metadata)
