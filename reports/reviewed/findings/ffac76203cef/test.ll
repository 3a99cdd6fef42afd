; RUN: llc -mtriple=aarch64-linux-gnu -O2 -relocation-model=pic %s -o - | FileCheck %s

; FIXME: The output below is wrong.
; For f(-1), rounding nearest it gives flags=none,
; where it should give flags=inexact.
; CHECK: f:                                      // @f
; CHECK: ucvtf	d0, w0
; CHECK-NEXT: ret

define i32 @f(i32 %x) strictfp {
  %v0 = call bfloat @llvm.experimental.constrained.uitofp.bf16.i32(i32 %x, metadata !"round.tonearest", metadata !"fpexcept.strict") strictfp
  ret i32 %x
}

declare bfloat @llvm.experimental.constrained.uitofp.bf16.i32(i32, metadata, metadata)
