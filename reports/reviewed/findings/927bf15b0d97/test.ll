; RUN: llc -mtriple=aarch64-linux-gnu -mattr=+sve -O2 -filetype=obj -relocation-model=pic %s -o /dev/null

; This fails until the fault is fixed.

define <vscale x 4 x i32> @f(<vscale x 4 x i32> %x) {
  %v0 = srem <vscale x 4 x i32> %x, zeroinitializer
  %v1 = srem <vscale x 4 x i32> %v0, zeroinitializer
  ret <vscale x 4 x i32> %v1
}
