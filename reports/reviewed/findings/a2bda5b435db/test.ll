; RUN: llc -mtriple=aarch64-linux-gnu -mattr=+sve -O2 -filetype=obj -relocation-model=pic %s -o /dev/null

; This fails until the fault is fixed.

define i8 @f(<vscale x 4 x i1> %x) {
  %v0 = call i8 @llvm.experimental.cttz.elts.i8.nxv4i1(<vscale x 4 x i1> %x, i1 false)
  ret i8 %v0
}

declare i8 @llvm.experimental.cttz.elts.i8.nxv4i1(<vscale x 4 x i1>, i1)
