; RUN: llc -mtriple=aarch64-linux-gnu -O2 -filetype=obj -relocation-model=pic %s -o /dev/null

; This fails until the fault is fixed.

define fp128 @f(fp128 %x) {
  %v0 = call fp128 @llvm.minimum.f128(fp128 %x, fp128 %x)
  ret fp128 %v0
}

declare fp128 @llvm.minimum.f128(fp128, fp128)
