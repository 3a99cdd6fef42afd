; RUN: llc -mtriple=aarch64-linux-gnu -O2 -relocation-model=pic %s -o - | FileCheck %s

; FIXME: The output below is wrong.
; For f(0xFFA0), rounding nearest it gives 0xFFA00000,
; where it should give qnan.
; CHECK: f:                                      // @f
; CHECK: shll	v0.4s, v0.4h, #16
; CHECK: ret

define float @f(bfloat %x) strictfp {
  %v0 = call float @llvm.experimental.constrained.fpext.f32.bf16(bfloat %x, metadata !"fpexcept.strict") strictfp
  ret float %v0
}

declare float @llvm.experimental.constrained.fpext.f32.bf16(bfloat, metadata)
