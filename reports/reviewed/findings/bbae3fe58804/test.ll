; RUN: llc -mtriple=riscv64-linux-gnu -mattr=+m,+v,+zfh,+zbb -O2 -filetype=obj -relocation-model=pic %s -o /dev/null

; This fails until the fault is fixed.

define <2 x i1> @f(<2 x float> %x) {
  %v0 = call <2 x i1> @llvm.fptosi.sat.v2i1.v2f32(<2 x float> %x)
  ret <2 x i1> %v0
}

declare <2 x i1> @llvm.fptosi.sat.v2i1.v2f32(<2 x float>)
