; RUN: llc -mtriple=aarch64-linux-gnu -O2 -filetype=obj -relocation-model=pic %s -o /dev/null

; This fails until the fault is fixed.

define bfloat @f(bfloat %x, i32 %y) {
  %v0 = call bfloat @llvm.ldexp.bf16.i32(bfloat %x, i32 %y)
  ret bfloat %v0
}

declare bfloat @llvm.ldexp.bf16.i32(bfloat, i32)
