; RUN: llc -mtriple=aarch64-linux-gnu -O2 -relocation-model=pic %s -o - | FileCheck %s

; FIXME: The output below is wrong.
; For f(0xFFA0, 0x0000), rounding nearest it gives flags=none,
; where it should give flags=invalid.
; CHECK: f:                                      // @f
; CHECK: ret

define bfloat @f(bfloat %x, bfloat %y) strictfp {
  %v0 = call bfloat @llvm.experimental.constrained.minimum.bf16(bfloat %x, bfloat %y, metadata !"fpexcept.strict") strictfp
  ret bfloat %x
}

declare bfloat @llvm.experimental.constrained.minimum.bf16(bfloat, bfloat, metadata)
