; RUN: llc -mtriple=aarch64-linux-gnu -O2 -relocation-model=pic %s -o - | FileCheck %s

; FIXME: The output below is wrong.
; For f(0x5B28BB16), rounding nearest it gives flags=none,
; where it should give flags=inexact.
; CHECK: f:                                      // @f
; CHECK: fmov	w0, s0
; CHECK-NEXT: ret

define i32 @f(float %x) strictfp {
  %v0 = bitcast float %x to i32
  %v1 = call float @llvm.experimental.constrained.sitofp.f32.i32(i32 %v0, metadata !"round.tonearest", metadata !"fpexcept.strict") strictfp
  ret i32 %v0
}

declare float @llvm.experimental.constrained.sitofp.f32.i32(i32, metadata, metadata)
