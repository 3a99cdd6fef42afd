; RUN: llc -mtriple=aarch64-linux-gnu -mattr=+sve -O2 -filetype=obj -relocation-model=pic %s -o /dev/null

; This fails until the fault is fixed.

define i1 @f(<vscale x 4 x i1> %x) {
  %v0 = call i1 @llvm.vector.reduce.mul.nxv4i1(<vscale x 4 x i1> %x)
  ret i1 %v0
}

declare i1 @llvm.vector.reduce.mul.nxv4i1(<vscale x 4 x i1>)
