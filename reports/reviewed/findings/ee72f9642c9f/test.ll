; RUN: llc -mtriple=x86_64-linux-gnu -mattr=+avx2,+fma,+f16c -O2 -filetype=obj -relocation-model=pic %s -o /dev/null

; This fails until the fault is fixed.

define <2 x half> @f(<2 x half> %x) {
  %v0 = call <2 x half> @llvm.canonicalize.v2f16(<2 x half> %x)
  ret <2 x half> %v0
}

declare <2 x half> @llvm.canonicalize.v2f16(<2 x half>)
