; RUN: llc -mtriple=aarch64-linux-gnu -mattr=+sve -O2 -filetype=obj -relocation-model=pic %s -o /dev/null

; This fails until the fault is fixed.

define <vscale x 1 x half> @f(<vscale x 1 x i16> %x) {
  %v0 = bitcast <vscale x 1 x i16> %x to <vscale x 1 x half>
  ret <vscale x 1 x half> %v0
}
