; RUN: llc -mtriple=aarch64-linux-gnu -mattr=+sve -O2 -filetype=obj -relocation-model=pic %s -o /dev/null

; This fails until the fault is fixed.

define <vscale x 3 x i32> @f(<vscale x 3 x i8> %x) {
  %v0 = sext <vscale x 3 x i8> %x to <vscale x 3 x i32>
  ret <vscale x 3 x i32> %v0
}
