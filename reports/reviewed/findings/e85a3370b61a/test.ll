; RUN: llc -mtriple=aarch64-linux-gnu -O2 -filetype=obj -relocation-model=pic %s -o /dev/null

; This fails until the fault is fixed.

define double @f(bfloat %x) strictfp {
  %v0 = call double @llvm.experimental.constrained.fpext.f64.bf16(bfloat %x, metadata !"fpexcept.ignore") strictfp
  ret double %v0
}

declare double @llvm.experimental.constrained.fpext.f64.bf16(bfloat, metadata)
