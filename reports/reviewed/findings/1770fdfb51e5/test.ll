; RUN: llc -mtriple=riscv64-linux-gnu -mattr=+m,+v,+zfh,+zbb -O2 -filetype=obj -relocation-model=pic %s -o /dev/null

; This fails until the fault is fixed.

define i256 @f(<2 x i256> %x) {
  %v0 = call i256 @llvm.vector.reduce.mul.v2i256(<2 x i256> %x)
  ret i256 %v0
}

declare i256 @llvm.vector.reduce.mul.v2i256(<2 x i256>)
