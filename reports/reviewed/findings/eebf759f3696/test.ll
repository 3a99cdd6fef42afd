; RUN: llc -mtriple=aarch64-linux-gnu -mattr=+sve2 -O2 -aarch64-sve-vector-bits-min=256 -aarch64-sve-vector-bits-max=256 -filetype=obj -relocation-model=pic %s -o /dev/null

; This fails until the fault is fixed.

define <8 x i1> @f(<8 x bfloat> %x, <8 x bfloat> %y) {
  %v0 = fcmp ord <8 x bfloat> %y, %x
  ret <8 x i1> %v0
}
