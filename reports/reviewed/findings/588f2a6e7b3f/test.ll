; RUN: llc -mtriple=aarch64-linux-gnu -mattr=+sve -O2 -filetype=obj -relocation-model=pic %s -o /dev/null

; This fails until the fault is fixed.

define <vscale x 1 x i32> @f(<vscale x 1 x i32> %x, <vscale x 1 x i32> %y) {
  %v0 = sdiv <vscale x 1 x i32> %x, %y
  ret <vscale x 1 x i32> %v0
}
