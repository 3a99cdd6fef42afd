; RUN: llc -mtriple=aarch64-linux-gnu -mattr=+sve -O2 -filetype=obj -relocation-model=pic %s -o /dev/null

; This fails until the fault is fixed.

define i32 @f(<vscale x 1 x i1> %x) {
  %v0 = zext <vscale x 1 x i1> %x to <vscale x 1 x i32>
  %v1 = call i32 @llvm.vector.reduce.add.nxv1i32(<vscale x 1 x i32> %v0)
  ret i32 %v1
}

declare i32 @llvm.vector.reduce.add.nxv1i32(<vscale x 1 x i32>)
