; RUN: llc -mtriple=x86_64-linux-gnu -O2 -filetype=obj -relocation-model=pic %s -o /dev/null

; This fails until the fault is fixed.

define <2 x i1> @f(<2 x fp128> %x) strictfp {
  %v0 = call <2 x i1> @llvm.experimental.constrained.fcmp.v2f128(<2 x fp128> %x, <2 x fp128> %x, metadata !"ult", metadata !"fpexcept.ignore") strictfp
  ret <2 x i1> %v0
}

declare <2 x i1> @llvm.experimental.constrained.fcmp.v2f128(<2 x fp128>, <2 x fp128>, metadata, metadata)
