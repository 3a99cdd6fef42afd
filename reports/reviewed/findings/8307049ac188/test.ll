; RUN: llc -mtriple=aarch64-linux-gnu -mattr=+sve -O2 -filetype=obj -relocation-model=pic %s -o /dev/null

; This fails until the fault is fixed.

define i32 @f(<vscale x 24 x i32> %x) {
  %v0 = call i32 @llvm.experimental.cttz.elts.i32.nxv24i32(<vscale x 24 x i32> %x, i1 false)
  ret i32 %v0
}

declare i32 @llvm.experimental.cttz.elts.i32.nxv24i32(<vscale x 24 x i32>, i1)
