; RUN: llc -mtriple=aarch64-linux-gnu -O2 -relocation-model=pic %s -o - | FileCheck %s

; FIXME: The output below is wrong.
; For f(0x6024CBD4), rounding nearest it gives flags=none,
; where it should give flags=invalid optional=inexact.
; CHECK: f:                                      // @f
; CHECK: ret

define float @f(float %x) strictfp {
  %v0 = call i64 @llvm.experimental.constrained.lround.i64.f32(float %x, metadata !"fpexcept.strict") strictfp
  ret float %x
}

declare i64 @llvm.experimental.constrained.lround.i64.f32(float, metadata)
