; RUN: llc -mtriple=x86_64-linux-gnu -O2 -filetype=obj -relocation-model=pic %s -o /dev/null

; This fails until the fault is fixed.

define { half, half } @f(half %x) {
  %v0 = call { half, half } @llvm.modf.f16(half %x)
  ret { half, half } %v0
}

declare { half, half } @llvm.modf.f16(half)
