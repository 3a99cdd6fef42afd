; RUN: llc -mtriple=aarch64-linux-gnu -mattr=+sve -O2 -filetype=obj -relocation-model=pic %s -o /dev/null

; This fails until the fault is fixed.

define <vscale x 1 x i1> @f(<vscale x 1 x i1> %x, i1 %y, i32 %z) {
  %v0 = insertelement <vscale x 1 x i1> %x, i1 %y, i32 %z
  ret <vscale x 1 x i1> %v0
}
