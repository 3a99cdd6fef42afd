; RUN: llc -mtriple=riscv64-linux-gnu -mattr=+m,+v,+zfh,+zbb -O2 -filetype=obj -relocation-model=pic %s -o /dev/null

; This fails until the fault is fixed.

define <2 x i32> @f(<2 x i1> %x, <2 x i1> %y) {
  %v0 = call <2 x i32> @llvm.ucmp.v2i32.v2i1(<2 x i1> %x, <2 x i1> %y)
  ret <2 x i32> %v0
}

declare <2 x i32> @llvm.ucmp.v2i32.v2i1(<2 x i1>, <2 x i1>)
